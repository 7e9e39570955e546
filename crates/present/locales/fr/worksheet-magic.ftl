### Les exercices sur les carrés magiques.

worksheet-constant = { $operation ->
       *[add] Somme magique
        [multiply] Produit magique
    }
worksheet-constant-unknown = { $operation ->
        [multiply] Le produit magique
       *[add] La somme magique
    } est à trouver.
worksheet-answer-constant = { $operation ->
        [multiply] Produit
       *[add] Somme
    }{ "\u00A0" }{ $constant }{ $unique ->
        [yes] {""}
       *[no] {" "}(entre autres)
    }
worksheet-letter = La lettre { $letter }
worksheet-condition = Toutes les lignes, toutes les colonnes et les deux diagonales doivent avoir { $operation ->
        [multiply] **le même produit**
        [both] la même somme ou, quand l'exercice le dit, **le même produit**
       *[add] la même somme
    }.
worksheet-centre-rule = Dans un carré magique 3 × 3, { $operation ->
        [multiply] le produit magique est le cube du centre
       *[add] la somme magique est le triple du centre
    }.
worksheet-complete = { $tu ->
        [yes] Complète
       *[no] Compléter
    } chaque carré. { $condition }
worksheet-one-of-several = Ce carré a **plusieurs solutions** : en voici une.
worksheet-step-full-line = { $operation ->
        [multiply] Le produit magique
       *[add] La somme magique
    }, d'après { $line } : { $working }.
worksheet-last-blank = En { $place }, d'après { $line } : { $working }.
worksheet-step-two-lines = Sans leur case commune, { $line } et { $other } ont encore { $operation ->
        [multiply] le même produit
       *[add] la même somme
    } : { $total }. Donc en { $place } : { $working }.
worksheet-step-constant = { $operation ->
        [multiply] Le produit magique est le cube du centre
       *[add] La somme magique est le triple du centre
    } : { $working }.
worksheet-step-centre = { $operation ->
        [multiply] Le cube du centre est le produit magique
       *[add] Le centre est le tiers de la somme magique
    } : { $working }.
worksheet-cube-root = { $cube }, donc le centre est { $centre }
worksheet-step-midpoint = La somme magique est le triple du centre, donc les deux bouts de { $line } font le double du centre : { $working }.
worksheet-step-named = On note { $letter } le nombre en { $place }. { $working }
worksheet-hint = { $reason ->
        [full] On commence par { $lines } : elle est complète, et dit ce que toutes doivent faire.
        [last] On regarde { $lines } : il n'y reste qu'un nombre à trouver.
        [compare] On compare { $lines }, sans leur case commune.
        [pairs] Quelles paires, parmi les nombres qui restent, complètent { $lines } ?
        [cross] Une ligne et une colonne ne sont pas comme les autres. Où se croisent-elles ?
       *[every] On calcule chaque ligne, chaque colonne et les deux diagonales.
    }

worksheet-place = { $tu ->
        [yes] Place
       *[no] Placer
    } les nombres donnés, une fois chacun. { $condition }
worksheet-place-values = À placer : { $values }
worksheet-place-separator = {" ; "}
worksheet-place-lack = dans { $line }, les deux cases vides doivent faire { $lacking }, soit { $pairs }
worksheet-place-crossing = Avec les nombres qui restent : { $first } ; { $second }. Un seul nombre convient aux deux : on écrit **{ $value }** en { $place }.

worksheet-check-title = { $mend ->
        [yes] Trouver la case fausse
       *[no] Magique ou non ?
    }
worksheet-check = { $tu ->
        [yes] Dis
       *[no] Dire
    } si chaque carré est magique. { $condition }
worksheet-mend = Dans chaque carré, une seule case est fausse. { $tu ->
        [yes] Trouve-la. Corrige-la.
       *[no] La trouver. La corriger.
    } { $condition }
worksheet-check-with = { $operation ->
       *[add] Avec des **sommes**.
        [multiply] Avec des **produits**.
    }
worksheet-check-question = Ce carré est-il magique ?
worksheet-check-mend = Ligne { $row }, colonne { $column } : il faut { $right }
worksheet-check-row = Ligne de la case fausse
worksheet-check-column = Colonne de la case fausse
worksheet-check-right = Nombre qu'il faut
worksheet-check-magic = On trouve partout { $constant } : **le carré est magique**.
worksheet-check-flawed = **Le carré n'est pas magique** : { $lines } ne { $count ->
        [one] donne
       *[other] donnent
    } pas { $constant }.
worksheet-check-mended = La ligne et la colonne qui ne donnent pas { $constant } se croisent en **{ $place }** : il faut y remplacer { $wrong } par **{ $right }**.

worksheet-build = { $tu ->
        [yes] Termine chaque carré par cette méthode. Calcule
       *[no] Terminer chaque carré par cette méthode. Calculer
    } sa somme magique. { $method ->
        [symmetric] Les cases marquées sont grisées, et les premiers nombres sont déjà à leur place définitive.
        [lozenge] Le losange est grisé.
        [bachet] Les premiers nombres sont déjà écrits dans le losange, et reportés dans le carré.
       *[other] Les premiers nombres sont déjà placés.
    }
worksheet-build-lux = Lettres des blocs, rangée par rangée : { $letters }. L : en haut à droite, en bas à gauche, en bas à droite, en haut à gauche. U : en haut à gauche, en bas à gauche, en bas à droite, en haut à droite.
worksheet-build-range = Avec les nombres de { $first } à { $last }.
worksheet-build-why = { $why ->
       *[advance] Un pas ordinaire
        [wrap] Report au bord opposé
        [blocked] Case déjà occupée, on descend
        [slant] Déjà dans le carré, en oblique
        [slide] Hors du carré, puis glissé à l'intérieur
        [odd] Impair, dans le losange
        [even] Pair, dans le prolongement
        [count] Dans l'ordre de lecture
        [swap] Échangé avec son symétrique
        [L] Dans un bloc L
        [U] Dans un bloc U
        [X] Dans un bloc X
    }
worksheet-build-hint = Où va le nombre { $number } ? { $why }.
worksheet-build-hint-sum = On additionne les nombres d'une ligne.
