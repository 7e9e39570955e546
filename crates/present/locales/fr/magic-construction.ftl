### Construire un carré : aide, résultats et refus.

help-magic-build = Construire un carré magique, et montrer comment
help-magic-build-order = Le nombre de lignes, jusqu'à 250 000
    .value = ORDRE
    .label = Ordre
help-magic-build-method = L'une de celles que donne `recrea magic methods` ; par défaut `siamese`, `symmetric` ou `lux`, selon l'ordre
    .value = MÉTHODE
    .label = Méthode
help-magic-build-steps = Montrer la construction, étape par étape
help-magic-build-seed = Tirer l'un des carrés que la méthode peut donner ; la même graine donne le même carré
    .value = GRAINE
    .label = Un autre carré
help-magic-build-sum = La somme magique, obtenue avec des entiers strictement positifs et distincts chaque fois que c'est possible
    .value = SOMME
help-magic-build-first = Le nombre qui prend la place de 1, par exemple `-4`, `0,5` ou `1/3`
    .value = NOMBRE
help-magic-build-step = L'écart entre un nombre et le suivant ; 1 par défaut
    .value = NOMBRE
help-magic-build-require = Les propriétés voulues, séparées par des virgules : `pandiagonal`, `associatif`, `ultramagique`, `plus-que-parfait`, `bimagique`…
    .value = PROPRIÉTÉS
    .label = Propriété
help-magic-build-primes = Des nombres premiers distincts, de somme la plus petite possible, jusqu'à l'ordre 100
help-magic-methods = Lister les méthodes, et dire pourquoi chacune convient ou non à un ordre
help-magic-methods-order = Le nombre de lignes
    .value = ORDRE

alias-method-siamese = siamoise, méthode siamoise, la loubère, loubère
alias-method-bachet = damier, damier crénelé, crénelé
alias-method-lozenge = losange
alias-method-knight = cavalier
alias-method-symmetric = symétrique, symétriques, placements symétriques
alias-method-lux = conway
alias-method-franklin-magic = franklin magique
alias-method-bordered = enceintes, enceinte, bordures, bordure, frénicle
alias-method-product = produit
alias-method-matlab = octave

## Résultats

magic-build-title = { $magic ->
       *[yes] Carré magique
        [no] Carré semi-magique
    } d'ordre { $order } · { $method }
magic-build-magic = Chaque ligne, chaque colonne et chaque diagonale a pour somme **{ $sum }**.
magic-build-semi-magic = Le carré de Franklin est **semi-magique**, et non magique : ses lignes, ses colonnes et ses diagonales pliées ont pour somme { $sum }, mais ses diagonales font { $falling } et { $rising }. Pour un carré magique, utilisez `--method franklin-magic`.
magic-build-no-choice = Cette construction ne laisse aucun choix : la graine ne change rien.
magic-sum-not-whole = Des entiers ne peuvent pas avoir pour somme { $sum } : ce carré contient donc d'autres nombres.
magic-sum-not-thirds = À l'ordre 3, le centre vaut le tiers de la somme, et { $sum } n'est pas un multiple de 3 : aucun carré d'entiers n'a cette somme, et celui-ci contient donc des fractions.
magic-sum-too-small = Des entiers strictement positifs et distincts ne peuvent pas donner la somme { $sum } : les plus petits, de 1 à { $cells }, donnent déjà { $least }. Ce carré commence donc en dessous de 1.
magic-methods-title = Méthodes de construction d'un carré magique
magic-methods-title-order = Méthodes pour l'ordre { $order }
magic-methods-entry = { $title } : { $reason }.
magic-methods-defaults = Sans `--method`, `build` prend `siamese`, `symmetric` ou `lux`, selon l'ordre.
magic-methods-fit = Celles-ci conviennent. La méthode par défaut est `{ $usual }`.
magic-methods-misfit = Celles-ci ne conviennent pas.

## Refus

magic-order-two = Il n'existe pas de carré magique d'ordre 2 à nombres distincts. Notons a, b la ligne du haut et c, d celle du bas. La ligne du haut et la colonne de gauche ont la même somme, donc a + b = a + c, d'où b = c : deux cases contiendraient le même nombre. Choisissez l'ordre 1, ou un ordre d'au moins 3.
magic-wrong-order = { $page ->
        [yes] { $method }
       *[no] La méthode { $method }
    } ne convient pas à l'ordre { $order } : { $reason }. À cet ordre, utilisez { $others }.
magic-misfit-no-middle = on part du milieu de la première ligne, et une ligne de { $order } cases n'a pas de case du milieu
magic-misfit-no-centre = on trace un losange autour de la case centrale, et un carré d'ordre pair { $order } n'en a pas
magic-misfit-quarter = on marque la moitié de chaque demi-ligne, et { $order } n'est pas divisible par 4
magic-misfit-no-half = on part d'un carré d'ordre moitié, et { $order } est impair
magic-misfit-even-half = on part d'un carré d'ordre moitié, qui doit être impair, et la moitié de { $order } est { $half }
magic-misfit-eight = les demi-lignes et les diagonales pliées ne s'équilibrent que pour les multiples de 8, et { $order } n'en est pas un
magic-misfit-factors = on combine deux carrés magiques d'ordre au moins 3, et { $order } n'est pas le produit de deux tels ordres
magic-misfit-no-square = aucun carré magique d'ordre { $order } n'a des nombres distincts
magic-steps-limit = `--steps` a pour limite l'ordre { $limit }. Choisissez un ordre plus petit, ou retirez `--steps`.
magic-steps-format = Le format `{ $format }` ne contient que le carré. Pour `--steps`, utilisez `text` ou `json`.
magic-step-zero = L'écart entre un nombre et le suivant serait nul, et toutes les cases seraient égales. Changez `--step`, `--first` ou `--sum`.
magic-sum-disagrees = Avec ce premier nombre et cet écart, la somme magique vaut { $found }, et non { $sum }. Retirez `--sum`, `--first` ou `--step`.
magic-sum-method = Avec des entiers consécutifs, les sommes de ces carrés vont de { $order } en { $order } : les plus proches sont { $below } et { $above }. Retirez { $option } pour obtenir un carré d'entiers qui a votre somme, ou ajoutez `--step 1` pour admettre des fractions.

## Les méthodes

magic-method-siamese = Méthode siamoise
magic-method-siamese-orders = tout ordre impair
magic-method-siamese-rule = On écrit les nombres dans l'ordre, en montant chaque fois d'une case en diagonale vers la droite. Si l'on sort du carré, on se reporte au bord opposé. Si la case est déjà occupée, on descend plutôt d'une case.
magic-method-bachet = Damier crénelé de Bachet
magic-method-bachet-orders = tout ordre impair
magic-method-bachet-rule = On ajoute des cases en escalier sur chaque côté du carré, pour former un losange. On y écrit les nombres dans l'ordre, en oblique. Puis on fait glisser vers l'intérieur chaque nombre resté dehors, d'autant de cases que le carré a de lignes.
magic-method-lozenge = Méthode du losange
magic-method-lozenge-orders = tout ordre impair
magic-method-lozenge-rule = Les nombres impairs remplissent le losange central, et les nombres pairs les quatre coins. On prend à la fois autant de nombres que le carré a de lignes. Les impairs montent le long d'une diagonale du losange ; les pairs la prolongent, avec report au bord opposé.
magic-method-knight = Méthode du cavalier
magic-method-knight-orders = tout ordre impair ; carré pandiagonal si l'ordre n'est pas divisible par 3
magic-method-knight-rule = On écrit les nombres dans l'ordre, en sautant comme le cavalier des échecs : deux cases vers le bas et une vers la droite. Si l'on sort du carré, on se reporte au bord opposé. Si la case est déjà occupée, on descend plutôt de quatre cases.
magic-method-symmetric = Placements symétriques
magic-method-symmetric-orders = tout ordre divisible par 4
magic-method-symmetric-rule = On écrit les nombres dans l'ordre de lecture. On marque la moitié des cases de chaque ligne et de chaque colonne, selon un motif symétrique. Puis on échange chaque nombre marqué avec son symétrique par rapport au centre.
magic-method-lux = Méthode LUX de Conway
magic-method-lux-orders = ordres 6, 10, 14…, pairs non divisibles par 4
magic-method-lux-rule = On découpe le carré en blocs de quatre cases, et l'on donne à chacun la lettre L, U ou X. On parcourt les blocs comme la méthode siamoise parcourt les cases. Dans chacun, on écrit les quatre nombres suivants en suivant le tracé de sa lettre.
magic-method-strachey = Méthode de Strachey
magic-method-strachey-orders = ordres 6, 10, 14…, pairs non divisibles par 4
magic-method-strachey-rule = On remplit les quatre quarts avec quatre carrés magiques d'ordre impair, aux nombres de plus en plus grands. Les colonnes sont alors justes. Pour corriger les lignes et les diagonales, on échange quelques cases entre la moitié haute et la moitié basse.
magic-method-franklin = Méthode de Franklin
magic-method-franklin-orders = tout ordre divisible par 8 ; carré seulement semi-magique
magic-method-franklin-rule = On prend à la fois autant de nombres que le carré a de lignes, et l'on en écrit un par ligne, en va-et-vient entre deux colonnes. D'une série à la suivante, chacune des deux colonnes se décale d'un rang. Les demi-lignes et les diagonales pliées tombent juste, mais pas les deux vraies diagonales.
magic-method-franklin-magic = Carré de Franklin magique
magic-method-franklin-magic-orders = tout ordre divisible par 8
magic-method-franklin-magic-rule = On écrit une clé en haut et sur le côté. Elle partage chaque série de nombres entre deux lignes, à raison d'un nombre par colonne. Les demi-lignes et les diagonales pliées tombent juste, comme chez Franklin, et les vraies diagonales aussi.
magic-method-bordered = Méthode des enceintes
magic-method-bordered-orders = tout ordre sauf 2
magic-method-bordered-rule = On part d'un petit carré magique. On augmente ses nombres pour libérer les plus petits, puis on l'entoure d'une enceinte où chaque petit nombre fait face à un grand, toutes les paires ayant la même somme. On répartit les petits nombres pour que la ligne du haut et la colonne de gauche tombent juste : le reste s'ensuit. On recommence jusqu'à l'ordre voulu.
magic-method-product = Produit de deux carrés
magic-method-product-orders = tout ordre qui est le produit de deux nombres au moins égaux à 3, comme 9, 12, 15 ou 16
magic-method-product-rule = On prend deux carrés magiques. Chaque case du premier devient un bloc, et l'on recopie le second dans chaque bloc, avec des nombres de plus en plus grands, dans l'ordre qu'indique le premier.
magic-method-matlab = MATLAB et Octave
magic-method-matlab-orders = tout ordre sauf 2
magic-method-matlab-rule = La fonction `magic(n)` suit la méthode siamoise pour un ordre impair, les placements symétriques pour un ordre divisible par 4, et la méthode de Strachey pour les autres.
magic-method-raised = Plus grands nombres augmentés
magic-method-raised-rule = Ajouter 1 à chaque case ajoute l'ordre à la somme. Pour atteindre les sommes intermédiaires, on prend un carré magique dont les plus grands nombres sont également répartis entre les lignes, les colonnes et les diagonales, et l'on n'augmente que ceux-là.
magic-method-most-perfect = Plus-que-parfait, par une clé
magic-method-most-perfect-rule = On numérote les lignes i et les colonnes j à partir de 0, et l'on prend une clé p dont la seconde moitié contient les compléments de la première. On pose A(i, j) = p(j) sur les lignes paires, et n − 1 − p(j) sur les impaires. La case vaut n × A(i, j) + A(j, i) + 1. Chaque nombre a alors son complément à une demi-diagonale de lui, et tous les blocs 2 × 2 ont la même somme.
magic-method-ultramagic = Ultramagique, par une clé
magic-method-ultramagic-rule = On numérote les lignes i et les colonnes j à partir de 0, et l'on prend une clé p bien équilibrée. Si l'ordre est impair, la case vaut n × p(i + 2j + 1) + p(i − 2j − 1) + 1, les indices étant pris modulo n. S'il est pair, elle vaut n × A(i, j) + A(j, i) + 1, où A(i, j) vaut p(j) sur les lignes 0, 3, 4, 7, 8… et n − 1 − p(j) sur les autres. Chaque nombre est alors symétrique de son complément par rapport au centre, et les diagonales brisées ont elles aussi la somme magique.
magic-method-bimagic = Bimagique, chiffre par chiffre
magic-method-bimagic-rule = L'ordre est une puissance d'un nombre premier q. On écrit la ligne et la colonne en base q, et l'on combine leurs chiffres, modulo q, pour obtenir chaque chiffre de la case. Ces combinaisons répartissent également les chiffres sur chaque alignement : le carré reste magique quand on élève ses nombres au carré. Pour les autres ordres, on fait le produit de tels carrés. Chaque nombre est symétrique de son complément par rapport au centre.

## Carrés de nombres premiers

magic-method-primes = Nombres premiers, somme minimale
magic-primes-one = Aucun nombre premier n'est plus petit.
magic-primes-bound = Aucune somme plus petite ne convient, et c'est **démontré** : les { $cells } nombres premiers doivent être impairs, et les plus petits exigent déjà cette somme.
magic-primes-searched = Aucune somme plus petite ne convient, et c'est **démontré** : les { $cells } nombres premiers doivent être impairs, les plus petits exigent déjà { $bound }, et une recherche exhaustive écarte les sommes intermédiaires.
magic-primes-limit = `--primes` a pour limite l'ordre { $limit }.

## Propriétés impossibles à obtenir

magic-no-construction = Il existe peut-être un carré normal d'ordre { $order } qui soit { $properties }, mais aucune de nos constructions ne le donne.{ $bimagic ->
        [yes] {" "}Les carrés bimagiques se construisent aux ordres 8, 9, 16, 25, 27, 32, 49, 64, 72, 81… ; ils sont aussi associatifs.
       *[no] {""}
    }
magic-not-by-method = À l'ordre { $order }, la méthode { $method } ne garantit pas que le carré soit { $properties }. Retirez `--method`.
magic-require-normal = Un carré normal contient les nombres de 1 à { $cells }, et aucun autre. Retirez `normal`, ou bien `--sum`, `--first` et `--step`.
magic-impossible = Aucun carré magique normal d'ordre { $order } n'est { $properties }. { $reason }
magic-impossible-holds-one = Il contient 1, qui n'est pas premier. Pour un carré de nombres premiers, utilisez `--primes`.
magic-impossible-undefined = Par définition, il faut pour cela un ordre { $property ->
       *[most-perfect] divisible par 4.
        [franklin] pair.
        [concentric] au moins égal à 5.
    }
magic-impossible-pandiagonal-of-order-three = La ligne, la colonne et les deux diagonales qui passent par une case couvrent le carré, en comptant cette case quatre fois. Chaque case vaudrait donc le tiers de la somme.
magic-impossible-pandiagonal-of-twice-odd = L'ordre est le double d'un nombre impair m, et la somme magique S est impaire. Dans un carré pandiagonal, les cases de ligne et de colonne paires auraient pour somme m × S ÷ 2, qui n'est pas un entier (théorème de Planck).
magic-impossible-associative-of-twice-odd = L'ordre est le double d'un nombre impair m, et la somme magique S est impaire. Dans un carré associatif, chaque quart aurait pour somme m × S ÷ 2, qui n'est pas un entier.
magic-impossible-two-complements = Un nombre n'a qu'un complément. Dans un carré associatif, c'est son symétrique par rapport au centre. Dans un carré plus-que-parfait, comme dans tout carré pandiagonal d'ordre 4, il est à une demi-diagonale de lui.
magic-impossible-compact-of-odd-order = Le long d'une ligne, les sommes de deux cases superposées alterneraient entre deux valeurs. L'ordre étant impair, ces valeurs seraient égales, puis toutes les cases.
magic-impossible-bimagic-below-eight = Les plus petits carrés bimagiques sont d'ordre 8. C'est un résultat publié, qui n'est pas redémontré ici.
magic-impossible-trimagic-of-twice-odd = À cet ordre, la somme d'une ligne est impaire, donc celle de ses cubes aussi. Or les cubes devraient donner le produit de l'ordre par le carré de cette somme, qui est pair.
magic-impossible-through-compact = Un carré magique compact est pandiagonal. { $reason }
