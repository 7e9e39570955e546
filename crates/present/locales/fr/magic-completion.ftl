### `recrea magic complete`.

help-magic-complete = Compléter une grille, en justifiant chaque case
help-magic-complete-sum = La somme magique, ou le produit avec `--operation multiply`. Par défaut, elle est à trouver
    .value = SOMME
    .label = Somme ou produit magique
help-magic-complete-values = Les nombres à placer, données comprises, chacun au plus une fois : `normal` (de 1 à n²), `positifs`, `premiers`, un intervalle comme `-11..13`, ou une liste
    .value = NOMBRES
    .label = Nombres à placer
help-magic-complete-letters = `inconnues` : trouver la valeur de chaque lettre. `paramètres` : répondre en fonction des lettres. Par défaut, une lettre est un paramètre si elle figure dans une expression
    .value = LECTURE
help-magic-complete-hint = Ne donner que la première étape
help-magic-complete-count = Compter les solutions
help-magic-complete-all = Avec `--values`, donner toutes les solutions
help-magic-complete-limit = Avec `--all`, s'arrêter après ce nombre de solutions
    .value = N
help-magic-complete-repeats = Avec `--values`, permettre d'utiliser chaque nombre autant de fois qu'on veut
help-magic-complete-semimagic = Seules les lignes et les colonnes comptent
help-magic-complete-require = La solution doit aussi être `pandiagonal`, `associatif`, `ultramagique` ou `plus-que-parfait`
    .value = PROPRIÉTÉS
alias-values-positive = positifs, positives, entiers positifs
alias-values-primes = premiers, nombres premiers, prime
alias-letters-unknowns = inconnues, inconnue
alias-letters-parameters = paramètres, paramètre
alias-values-normal = normales, normaux

## Conclusions

complete-unique = C'est la seule solution.
complete-found = { $listed ->
        [yes] Cette solution prend ses nombres dans la liste, chacun au plus autant de fois qu'il y figure.
       *[no] Cette solution ne contient que des nombres permis.
    }
complete-listed = { $truncated ->
        [yes] La liste s'arrête à { $count } : il y a d'autres solutions.
       *[no] { $count ->
            [one] C'est la seule solution.
           *[other] Ce sont les { $count } solutions.
        }
    }
complete-count = Il y a { $count } solutions, dont celle-ci.
complete-many = Il y a une infinité de solutions : on peut encore choisir librement { $freedom ->
        [one] un nombre
       *[other] { $freedom } nombres
    }. L'énoncé donne-t-il un autre renseignement, comme la liste des nombres à placer ?
complete-signs = Il y a { $count } solutions, qui ne diffèrent que par les signes.
complete-count-needs-values = Pour compter celles qui utilisent des nombres donnés, ajoutez `--values`, par exemple `--values normal`.
complete-constant = { $operation ->
       *[add] La somme magique
        [multiply] Le produit magique
    } est { $constant }.
complete-example = Une solution
complete-none = { $general ->
        [yes] Il n'y a pas de solution valable pour toutes les valeurs des lettres.
       *[no] Il n'y a pas de solution.
    }
complete-caveat-none = Il n'y a pas de solution, donc pas de grille à écrire. Le format texte en donne la raison.
complete-caveat-many = C'est une solution parmi plusieurs.
complete-caveat-infinite = C'est une solution parmi une infinité.
complete-zero-blanks = La grille contient des zéros, lus comme des nombres. S'ils désignent des cases vides, ajoutez `--blank 0`.
complete-hint-doomed = Plus loin, cette grille mène à une contradiction : retirez `--hint` pour la voir.
complete-blanks = La lettre { $letter } ne peut pas avoir la même valeur dans toutes ses cases : elles sont lues comme des cases vides.

## Avec une liste de nombres

complete-shared = Les nombres à placer ont pour total { $total }, que les { $order } lignes se partagent à égalité. D'où la somme magique
complete-search-on = Le calcul ne donne plus aucune case : il faut essayer les nombres qui restent.
complete-tried = En essayant les nombres qui restent, on trouve que { $value } convient en { $place }.
complete-exhausted = Toutes les façons de placer les nombres qui restent ont été écartées.
complete-few-values = La grille a { $cells } cases, mais la liste n'a { $values ->
        [one] qu'un nombre
       *[other] que { $values } nombres
    }.
complete-few-usable = La grille a { $cells } cases, mais on ne peut pas utiliser plus de { $usable } des nombres à placer : { $unusable }, par exemple, ne convient dans aucune ligne.
complete-total = { $least ->
        [yes] Même avec les plus petits nombres, les { $cells } cases ont pour total { $total } : chacune des { $order } lignes fait donc au moins { $share }. La somme magique ne peut pas être plus petite.
       *[no] Même avec les plus grands nombres, les { $cells } cases ont pour total { $total } : chacune des { $order } lignes fait donc au plus { $share }. La somme magique ne peut pas être plus grande.
    }
complete-remainder = Les nombres à placer diffèrent d'un multiple de { $modulus }, sauf { $others ->
        [one] un seul
       *[other] { $others } d'entre eux
    }. Une ligne au moins ne contient donc que de tels nombres, et sa somme ne peut pas être la somme magique : les restes de la division par { $modulus } sont différents.
complete-few-divisors = La grille a { $cells } cases, mais le nombre de diviseurs permis du produit est { $usable }.
complete-most-perfect-order = L'ordre d'un carré plus-que-parfait est un multiple de 4, et celui-ci vaut { $order }.
complete-quarter = Dans un tel carré d'ordre { $order }, un quart des cases doit faire le quart du total. Elles sont en nombre impair, et avec ces nombres leur somme ne peut pas tomber juste (Planck, 1919).
complete-unavailable = La case en { $place } contient { $value }, qui { $listed ->
        [yes] est déjà utilisé ailleurs
       *[no] ne fait pas partie des nombres à placer
    }.
complete-unreachable = Aucun choix parmi les nombres qui restent ne donne { $operation ->
       *[add] la somme magique
        [multiply] le produit magique
    } dans { $line }.
complete-bad-share = Les nombres à placer ont pour total { $total } : chacune des { $order } lignes devrait faire { $share }, ce qui { $stated ->
        [yes] n'est pas la somme annoncée
       *[no] est impossible
    }.
complete-no-constant = Les nombres à placer ne peuvent pas donner { $operation ->
       *[add] la somme magique
        [multiply] le produit magique
    } sur toutes les lignes.

## Correction

complete-mark-right = Bravo : toutes les cases sont justes, et le carré est magique.
complete-mark-so-far = Tout est juste jusqu'ici. Il reste { $left ->
        [one] une case
       *[other] { $left } cases
    } à remplir.
complete-mark-empty = Écrivez d'abord votre réponse dans les cases vides.
complete-mark-helped = Le carré est magique, mais sa solution vous a été montrée. Essayez-en un autre sans aide.
complete-mark-full = Ce carré est magique, et n'a aucune case à remplir.
complete-mark-unworked = En { $place }, calculez { $typed } et écrivez le résultat.
complete-correction = Vous aviez écrit { $typed } en { $place }, ce qui ne convient pas.
complete-mark-wrong = La case en { $place } est à revoir.
complete-mark-impossible = Aucune réponse ne peut être juste : cette grille n'a pas de solution. Vérifiez qu'elle est bien recopiée, ou affichez la solution pour voir pourquoi.

## Erreurs

complete-error-cell = « { $typed } » { $fault }
complete-error-in = En { $place }, { $reason }
complete-error-order = Cette grille est d'ordre { $order }, et la limite pour compléter est l'ordre { $most }.
complete-error-expression = La case en { $place } contient une somme, ce qu'un carré multiplicatif ne permet pas. Écrivez un seul terme par case, comme `2a^2b` ou `3√2`.
complete-error-expression-product = Le produit d'un carré multiplicatif doit être un seul terme, comme `216` ou `8a^3`.
complete-error-not-linear = Pour trouver les lettres, il faudrait résoudre une équation qui n'est pas du premier degré : seules celles-là sont résolues.
complete-error-order-property = Cette grille est d'ordre { $order }, et avec une propriété imposée la limite est l'ordre { $most }.
complete-error-needs = il faut aussi { $other }.
complete-error-all-format = une liste de carrés s'écrit en `text`, `json`, `plain` ou `csv`.
complete-error-property = On ne peut pas imposer la propriété { $property } à une solution. Choisissez parmi `pandiagonal`, `associatif`, `ultramagique` et `plus-que-parfait`.
complete-error-pairs-of-factors = On peut imposer à un carré multiplicatif d'être pandiagonal, mais pas d'être associatif ou plus-que-parfait.
complete-error-open-constant = Ces nombres sont en nombre infini, et la grille n'impose pas la somme ou le produit magique. Donnez sa valeur, ou la liste des nombres.
complete-error-endless = Plus de { $most } nombres pourraient figurer dans ce carré : c'est la limite pour écarter, compter ou énumérer les solutions. Donnez un intervalle ou une liste de nombres.
complete-error-too-large = Les calculs dépassent la limite de 120 000 chiffres. Prenez des nombres plus courts.
complete-error-values = « { $typed } » n'est pas un ensemble de nombres. Écrivez `normal`, `positifs`, `premiers`, un intervalle d'entiers comme `-11..13`, ou une liste comme `2,3,5,7`.
complete-error-many-values = la limite est de { $most } nombres. Donnez-en moins.
complete-error-far-values = Les nombres à placer sont trop éloignés les uns des autres : une fois réduits au même dénominateur, la limite est de { $most }.
complete-error-long-values = Les nombres à placer sont trop longs : une fois réduits au même dénominateur, la limite est de 18 chiffres.
complete-error-long-product = Avec plus de nombres que de cases, le produit est limité à 38 chiffres. Ne donnez que les nombres utilisés.
complete-error-tied = La case en { $place } dépend d'une lettre que rien n'impose, ce qu'une liste de nombres à placer ne permet pas. Videz cette case, ou retirez la liste.
complete-error-tied-sum = Avec une liste de nombres à placer, la somme doit être un nombre.
