### Les étapes pour compléter un carré, et les contradictions.

complete-reason = { $reason } :
complete-write = On écrit { $value } en { $place }.
complete-replace = On remplace partout { $letter } par { $value }.
complete-so = { $first }, donc { $second }
complete-then = { $first }, puis { $second }
complete-that-is = { $first }, soit { $second }

## Raisons

complete-full-line = On connaît toute { $line }, qui donne { $operation ->
       *[add] la somme magique
        [multiply] le produit magique
    }
complete-one-blank = Dans { $line }, il ne manque qu'une case
complete-one-letter = Dans { $line }, la seule inconnue est { $letter }
complete-two-lines = On compare { $line } et { $other }. Elles ont { $operation ->
       *[add] la même somme
        [multiply] le même produit
    }, et ce qu'elles ont en commun se simplifie
complete-centre = Dans un carré 3 × 3, { $operation ->
       *[add] la somme magique est le triple du centre
        [multiply] le produit magique est le cube du centre
    }
complete-midpoint = Dans un carré 3 × 3, { $operation ->
       *[add] la somme magique est le triple du centre ; les extrémités de { $line } font donc le double du centre
        [multiply] le produit magique est le cube du centre ; les extrémités de { $line } font donc le carré du centre
    }
complete-equation = Les cases de { $line } doivent donner { $operation ->
       *[add] la somme magique
        [multiply] le produit magique
    }
complete-elimination = { $lines } Chacune vaut { $operation ->
       *[add] la somme magique{ $constant ->
            [yes] {" "}S
           *[no] {""}
        }
        [multiply] le produit magique{ $constant ->
            [yes] {" "}P
           *[no] {""}
        }
    }, et les autres cases vides s'éliminent
complete-elimination-shares = { $lines } Chaque groupe vaut une fraction connue de la somme magique S, et les autres cases vides s'éliminent
complete-property = Dans un tel carré, { $kind ->
       *[line] { $group } donne { $operation ->
           *[add] la somme magique
            [multiply] le produit magique
        }
        [pair] { $group } vaut deux fois la moyenne d'une ligne
        [block] { $group } vaut quatre fois la moyenne d'une ligne
        [centre] { $group } est la moyenne d'une ligne
    }
complete-broken = la diagonale brisée qui descend vers la { $rightwards ->
        [yes] droite
       *[no] gauche
    } depuis le haut de la colonne { $column }
complete-some-broken = une diagonale brisée
complete-pair = la paire de cases en { $first } et en { $second }
complete-block = le bloc 2 × 2 qui commence en { $place }
complete-centre-cell = la case centrale
complete-times = { $times ->
        [1] { $line }
        [2] deux fois { $line }
       *[other] { $times } fois { $line }
    }
complete-add-lines = { $operation ->
       *[add] On additionne { $added }.
        [multiply] On multiplie les cases de { $added }.
    }
complete-combine-lines = { $operation ->
       *[add] On additionne { $added }, puis on retranche { $subtracted }.
        [multiply] On multiplie les cases de { $added }, puis on divise par celles de { $subtracted }.
    }
complete-zero-product = Il y a un 0 dans { $line }, donc le produit magique est **0**.
complete-zero-cell = Le produit est nul, donc il faut un 0 dans { $line }, où il n'a qu'une place possible
complete-choose-constant = Rien n'impose { $operation ->
       *[add] la somme magique
        [multiply] le produit magique
    } : on choisit par exemple { $value }.
complete-choose-cell = Rien n'impose la case en { $place } : on choisit par exemple { $value }.
complete-choose-sign = Deux valeurs conviennent ({ $what }) : { $value } et { $opposite }. On choisit la première.
complete-the-product = produit magique
complete-choose-letter = Rien n'impose { $letter } : on choisit par exemple { $letter } = { $value }.

## Contradictions

complete-clash-lines = Les cases de { $line } donnent { $total }, mais celles de { $other } donnent { $constant }.
complete-clash-constant = Les cases de { $line } donnent { $total }, mais { $operation ->
       *[add] la somme magique
        [multiply] le produit magique
    } est { $constant }.
complete-clash-centre = { $rule }. Cela ferait { $total }, et non { $constant }.
complete-clash-zero = Il y a un 0 dans { $line } : son produit ne peut pas valoir { $constant }.
complete-clash-combination = { $lines } Toutes les cases vides s'éliminent, et il devrait rester une égalité : or on trouve { $left } d'un côté, et { $right } de l'autre.
complete-clash-power = { $lines } On note « ? » le produit des cases vides qui restent
complete-clash-root = { $reason } : { $equation }. { $rational ->
        [yes] Aucun nombre entier ni aucune fraction ne convient.
       *[no] Aucun terme du genre de ceux de la grille ne convient.
    }
