### Vérifier un carré, et en engendrer d'autres.

help-magic-check = Dire si un carré est magique, quelles lignes sont fausses, et quelles sont ses propriétés
help-magic-check-sum = Ne sortir avec le code 0 que si c'est sa somme magique, ou son produit
    .value = S
help-magic-check-require = Ne sortir avec le code 0 que s'il a aussi ces propriétés, séparées par des virgules : `normal`, `semimagic`, `magic`, `pandiagonal`, `associative`, `compact`, `most-perfect`, `franklin`, `bimagic`, `concentric`, `trimagic`, `ultramagic`, `prime` (ou leurs noms français)
    .value = PROPRIÉTÉS
help-magic-check-all = Vérifier tous les carrés du fichier ; ne sortir avec le code 0 que si tous conviennent
help-magic-transform = Engendrer un carré à partir d'un autre, par des étapes suivies dans l'ordre où elles sont tapées, puis le vérifier
help-magic-transform-rows = Ranger les anciennes lignes dans ce nouvel ordre, par exemple `2,1,4,3`
    .value = LISTE
help-magic-transform-columns = Ranger les anciennes colonnes dans ce nouvel ordre
    .value = LISTE
help-magic-transform-rotate = Le tourner de 90, 180 ou 270 degrés dans le sens des aiguilles d'une montre
    .value = DEGRÉS
help-magic-transform-flip = Échanger la gauche et la droite (`horizontal`), ou le haut et le bas (`vertical`)
    .value = SENS
help-magic-transform-transpose = Échanger les lignes et les colonnes
help-magic-transform-complement = Échanger le plus petit nombre et le plus grand, et de même tous les autres
help-magic-transform-border = Entourer d'une enceinte un carré magique normal
help-magic-transform-product = Remplacer chaque case par un bloc disposé comme cet autre carré magique normal
    .value = FICHIER
help-magic-transform-standard = Prendre la forme standard de Frénicle : la plus petite des 8 rotations et symétries
help-magic-variants = Énumérer les carrés qu'engendrent les permutations de lignes et de colonnes qui conservent la magie
help-magic-variants-limit = En afficher au plus ce nombre ; le décompte reste complet
    .value = N
alias-require-semimagic = semi-magique, semimagique, semi-magic
alias-require-magic = magique
alias-require-pandiagonal = diabolique
alias-require-associative = associatif
alias-require-most-perfect = plus-que-parfait
alias-require-bimagic = bimagique
alias-require-concentric = concentrique, à enceintes
alias-require-trimagic = trimagique
alias-require-ultramagic = ultramagique
alias-require-prime = premier, premiers, primes
alias-flip-horizontal = horizontale
alias-flip-vertical = verticale

## Le verdict

magic-check-title = Un carré d'ordre { $order }
magic-check-title-among = Carré n° { $rank } ({ $place })
magic-check-passed = Carrés qui conviennent : { $passed } sur { $count }.
magic-check-magic = { $operation ->
       *[add] Il est magique : chaque ligne, chaque colonne et les deux diagonales ont pour somme **{ $constant }**.
        [multiply] Il est magique : chaque ligne, chaque colonne et les deux diagonales ont pour produit **{ $constant }**.
    }
magic-check-semimagic = Il n'est que semi-magique : ses lignes et ses colonnes font toutes { $common }, mais { $faults ->
        [one] pas l'une des diagonales.
       *[other] pas ses diagonales.
    }
magic-check-not-magic = Il n'est pas magique : { $faults ->
        [one] un alignement s'écarte
       *[other] { $faults } alignements s'écartent
    } { $operation ->
       *[add] de la somme la plus fréquente
        [multiply] du produit le plus fréquent
    }, { $common }.
magic-check-fault = { $total }, au lieu de { $common }
magic-check-more-faults = { $count ->
        [one] Un autre alignement est faux
       *[other] { $count } autres alignements sont faux
    }{ $flags ->
        [yes] { " " }; `--format json` les donne tous.
       *[no] .
    }
magic-check-makes = { $line } fait { $total }
magic-check-then = { $first }, { $next }
magic-check-caveat = Le résultat n'est pas magique. Au lieu de { $common }, { $lines }{ $more ->
        [yes] …
       *[no] .
    }
magic-check-repair = Une seule case est en cause ({ $place }) : il faut { $right } au lieu de { $wrong }.
magic-check-repeated = { $count ->
        [one] Une valeur figure plusieurs fois : { $values }.
       *[other] { $count } valeurs figurent plusieurs fois : { $values }.
    }
magic-check-properties = Propriétés
magic-check-nor = , ni
magic-check-lacks = { $count ->
        [one] Il n'est pas { $last }.
       *[other] Il n'est ni { $others }, ni { $last }.
    }
magic-check-other-sum = Ses lignes font { $found }, or on demandait { $asked }.
magic-check-required = Il devait être { $property }, et il ne l'est pas. { $reason }
magic-check-blank = { $several ->
        [yes] dans un carré ({ $square }), une case
       *[no] une case
    } est vide ({ $place }). Remplissez-la, ou confiez-la à `recrea magic complete`.
magic-check-letters = Le produit d'une ligne a trop de termes pour être développé.
magic-check-product-order = Pour un carré multiplicatif, l'ordre dépasse la limite de { $most }.

## Les propriétés

magic-property-name = { $property ->
       *[normal] normal
        [semimagic] semi-magique
        [magic] magique
        [pandiagonal] pandiagonal
        [associative] associatif
        [compact] compact
        [most-perfect] plus-que-parfait
        [franklin] de Franklin
        [bimagic] bimagique
        [concentric] à enceintes
        [trimagic] trimagique
        [ultramagic] ultramagique
        [prime] de nombres premiers
    }
magic-property-quality = { $property ->
        [franklin] un carré de Franklin
        [prime] formé de nombres premiers
       *[other] { $name }
    }
magic-property-meaning = { $property ->
       *[normal] Les nombres de 1 à { $cells }, une fois chacun.
        [semimagic] Les lignes et les colonnes donnent le même résultat.
        [magic] Les lignes, les colonnes et les diagonales donnent le même résultat.
        [pandiagonal] Les diagonales brisées donnent le même résultat que les lignes.
        [associative] Toutes les paires de cases symétriques par rapport au centre donnent le même résultat.
        [compact] Tous les blocs 2 × 2 donnent le même résultat, même à cheval sur le bord.
        [most-perfect] Compact ; toutes les paires de cases à une demi-diagonale d'écart donnent le même résultat.
        [franklin] Compact ; les demi-lignes donnent toutes le même résultat, les diagonales pliées aussi.
        [bimagic] Il reste magique quand on élève chaque nombre au carré.
        [concentric] Il reste magique chaque fois qu'on retire son enceinte.
        [trimagic] Il reste magique quand on élève chaque nombre au carré, ou au cube.
        [ultramagic] À la fois associatif et pandiagonal.
        [prime] Uniquement des nombres premiers, tous différents.
    }
magic-property-order = { $property ->
        [most-perfect] Il faut pour cela un ordre divisible par 4.
        [franklin] Il faut pour cela un ordre pair.
       *[concentric] Il faut pour cela un ordre au moins égal à 5.
    }
magic-property-needs = Il faudrait d'abord qu'il soit { $needed }.
magic-property-absent = Il manque le nombre { $number }.
magic-property-clash = Ces résultats devraient être égaux : { $one }, mais { $other }.
magic-property-no-squares = Cela ne se dit que des sommes.

## Les transformations

magic-transform-title = Un nouveau carré d'ordre { $order }
magic-transform-rows = Lignes dans l'ordre { $list }.
magic-transform-columns = Colonnes dans l'ordre { $list }.
magic-transform-rotate = Rotation de { $degrees }° dans le sens des aiguilles d'une montre.
magic-transform-flip = { $horizontal ->
        [yes] Échange de la gauche et de la droite.
       *[no] Échange du haut et du bas.
    }
magic-transform-transpose = Échange des lignes et des colonnes.
magic-transform-complement = Chaque nombre est remplacé par son complémentaire.
magic-transform-border = Ajout d'une enceinte.
magic-transform-product = Chaque case est remplacée par un bloc d'ordre { $order }.
magic-transform-standard = Mise sous la forme standard de Frénicle.
magic-transform-nothing = Indiquez ce qu'il faut faire du carré : { $options }.
magic-transform-angle = « { $typed } » n'est pas un nombre entier de quarts de tour. Choisissez 90, 180 ou 270.
magic-transform-list = « { $typed } » n'est pas une liste de numéros. Séparez-les par des virgules, comme dans `2,1,3`.
magic-transform-length = la liste a { $found } { $found ->
        [one] numéro
       *[other] numéros
    }, alors que le carré est d'ordre { $order }. Donnez une fois chaque numéro de 1 à { $order }.
magic-transform-outside = il n'y a pas de numéro { $index } dans un carré d'ordre { $order }. Donnez une fois chaque numéro de 1 à { $order }.
magic-transform-twice = le numéro { $index } figure deux fois. Donnez une fois chaque numéro de 1 à { $order }.
magic-transform-not-normal = il faut des carrés magiques normaux, qui contiennent une fois chaque nombre de 1 à n^2, et { $second ->
        [yes] le second carré n'en est pas un.
       *[no] le carré, à cette étape, n'en est pas un.
    } `recrea magic check` dit pourquoi.
magic-transform-too-large = le résultat dépasserait la limite de l'ordre { $most }.
magic-transform-no-complement = un carré multiplicatif n'a pas de complémentaire si une case vaut 0 ou contient une lettre.

## Les variantes

magic-variants-title = { $count ->
        [one] Une seule variante
       *[other] { $count } variantes
    } d'un carré d'ordre { $order }
magic-variants-idea = Les lignes à la même distance du centre vont par paires. On change l'ordre des paires, ou l'on échange les deux lignes d'une paire, et l'on fait de même pour les colonnes : chaque alignement devient un alignement, donc un carré magique le reste. Un carré, ses rotations et ses symétriques comptent pour un.
magic-variants-fewer = Des valeurs sont répétées : les { $permutations } permutations donnent donc moins de carrés.
magic-variants-not-magic = Ce carré n'est pas magique ; ses variantes ne le sont donc pas non plus.
magic-variants-rank = N° { $rank }
magic-variants-cut = { $listed ->
        [0] Aucune n'est affichée.
        [one] Seule la première est affichée.
       *[other] Seules les { $listed } premières sont affichées.
    }
magic-variants-too-many = La liste dépasserait la limite de { $most } cases. Demandez au plus { $squares } carrés avec `--limit`.
magic-variants-repeats = une valeur est répétée sur les diagonales : il faut alors comparer les variantes une à une, et l'ordre dépasse la limite de { $most } prévue pour cela.
