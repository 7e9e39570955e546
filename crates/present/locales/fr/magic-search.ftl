### Les carrés d'anniversaire, le dénombrement et la liste des carrés normaux.

## Anniversaires

help-magic-birthday = Construire un carré d'ordre 4 dont la première ligne est une date
help-birthday-date = `22/12/1887` ou `1887-12-22`
    .value = DATE
    .label = Date de naissance
help-birthday-name = Un prénom pour la carte, en texte et en SVG
    .value = PRÉNOM
    .label = Prénom
birthday-error-name = un prénom compte au plus { $most } caractères, tous imprimables.
birthday-error-date = « { $typed } » n'est pas une date. Écrivez `22/12/1887` ou `1887-12-22`.
birthday-error-century = écrivez l'année en entier, comme dans `22/12/1887` : ses deux premiers chiffres ont leur case.
birthday-error-year = l'année doit être comprise entre 1 et 9999.
birthday-error-month = le mois doit être compris entre 1 et 12. Il s'écrit au milieu, comme dans `22/12/1887` ou `1887-12-22`.
birthday-error-day = en { $month } { $year }, les jours vont de 1 à { $days }.
birthday-month = { $month ->
       *[jan] janvier
        [feb] février
        [mar] mars
        [apr] avril
        [may] mai
        [jun] juin
        [jul] juillet
        [aug] août
        [sep] septembre
        [oct] octobre
        [nov] novembre
        [dec] décembre
    }
birthday-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
birthday-title = Le carré magique du { $date }
birthday-picture = Le carré, ligne par ligne : { $rows }
birthday-sum = La première ligne est la date, et sa somme, **{ $sum }**, se retrouve partout.
birthday-pattern = { $pattern ->
       *[rows] Chaque ligne
        [columns] Chaque colonne
        [diagonals] Chaque diagonale
        [corners] Les coins ; le centre
        [sides] Les milieux opposés
        [quarters] Chaque quart
    }
birthday-origin = Seize nombres strictement positifs, tous différents, { $template ->
        [yes] placés comme dans le carré d'anniversaire de Ramanujan.
       *[no] trouvés par essais : la formule de Ramanujan ne convient pas à cette date.
    }
birthday-flaw = Aucun carré de seize nombres strictement positifs et tous différents ne commence par cette date : { $flaw ->
        [zero] elle contient déjà un 0.
        [repeat] elle répète déjà le nombre { $number }.
        [small-sum] sa somme est { $number }, alors que les nombres de 1 à 16 donnent déjà 34.
        [no-pair] deux cases de la dernière ligne devraient avoir pour somme { $number }, ce qui est impossible avec deux nombres nouveaux.
       *[exhausted] toutes les façons de le remplir ont été essayées.
    } Voici le plus proche : il est magique, avec le moins possible de zéros, puis de répétitions.

## Dénombrements et listes

help-magic-count = Dénombrer les carrés normaux d'un ordre, aux rotations et symétries près
help-magic-list = Donner la liste des carrés normaux d'un ordre, chacun sous sa forme standard
help-squares-order = Le nombre de lignes, de 1 à 5 ; davantage quand une formule donne le résultat
    .value = ORDRE
help-squares-kind = `magique` (par défaut), `semi-magique`, `associatif`, `pandiagonal`, `ultramagique` ou `plus-que-parfait`
    .value = SORTE
help-squares-limit = S'arrêter après ce nombre de carrés
    .value = N
alias-kind-magic = magique, magiques
alias-kind-associative = associatif, associatifs
alias-kind-pandiagonal = pandiagonaux, diabolique, diaboliques
alias-kind-ultramagic = ultramagique, ultramagiques
alias-kind-semimagic = semi-magique, semi-magiques, semimagique, semi-magic
alias-kind-most-perfect = plus-que-parfait, plus-que-parfaits
squares-error-order = les carrés se dénombrent de l'ordre 1 jusqu'à la limite, l'ordre { $limit } : au-delà, ils sont bien trop nombreux. `magic build` en construit un de n'importe quel ordre.
squares-published = on dépasse la limite, l'ordre { $limit }. Le résultat **publié**, qui n'est pas calculé ici, est { $count } ({ $source }).
squares-error-formula = la liste des carrés plus-que-parfaits a pour limite l'ordre { $limit }, et leur formule les dénombre de l'ordre 1 à l'ordre { $most }.
squares-error-shard = ce résultat vient aussitôt d'une formule, et ne se partage pas.
squares-by-formula = Ce résultat vient de la formule d'Ollerenshaw et Brée (OEIS A051235).
squares-title = Les carrés { $kind ->
       *[magic] magiques
        [associative] magiques associatifs
        [pandiagonal] magiques pandiagonaux
        [ultramagic] ultramagiques
        [semimagic] semi-magiques
        [most-perfect] magiques plus-que-parfaits
    } d'ordre { $order }
squares-total = Avec les nombres de 1 à { $cells }, il en existe **{ $count }**, ou { $all } si l'on distingue les rotations et les symétries.
squares-only-one = Il en existe **1** : le nombre 1 tout seul.
squares-none = Avec les nombres de 1 à { $cells }, il n'en existe aucun (**0**).
squares-truncated = La liste s'arrête à sa limite de { $count } : il en existe d'autres.

## Les pages

page-magic-birthday = Anniversaire
page-birthday-date = Date de naissance
page-birthday-name = Prénom, pour la carte
page-birthday-for = Pour { $name }
page-birthday-invitation = Le jour, le mois et les deux moitiés de l'année forment la première ligne. L'exemple est la date de naissance du mathématicien Ramanujan.
page-birthday-incomplete = Entrez une date complète, avec les quatre chiffres de l'année.
page-magic-gallery = Les 880
page-gallery-property = Propriété
page-gallery-any = Tous
page-gallery-quarters = Quarts magiques
page-gallery-associative = Associatifs
page-gallery-pandiagonal = Pandiagonaux
page-gallery-pattern = Motif des paires de somme 17
page-gallery-earlier = Carrés précédents
page-gallery-later = Carrés suivants
page-gallery-copy = Copier le carré
gallery-square = Carré n° { $number }
gallery-range = { $first } à { $last } sur { $count }
gallery-pattern = Motif { $index } : { $count ->
        [one] { $count } carré
       *[other] { $count } carrés
    }
gallery-pairs = Les paires de somme 17, chacune reliée par un trait
gallery-meaning = { $property ->
       *[any] Tous les carrés magiques des nombres de 1 à 16, aux rotations et symétries près.
        [quarters] Le bloc 2 × 2 de chaque coin fait aussi 34.
        [associative] Deux cases symétriques par rapport au centre font 17.
        [pandiagonal] Les diagonales brisées font aussi 34, comme tous les blocs 2 × 2.
    }
gallery-fact = { $property ->
       *[any] Chaque alignement fait **34**, et chaque couleur **17**.
        [quarters] Chaque **quart** fait aussi 34.
        [associative] Il est **associatif**.
        [pandiagonal] Il est **pandiagonal**, compact et plus-que-parfait.
    }
