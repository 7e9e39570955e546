### Les exercices sur les carrés magiques.

worksheet-constant = { $operation ->
       *[add] Somme magique
        [multiply] Produit magique
    }
worksheet-condition = toutes les lignes, toutes les colonnes et les deux diagonales aient { $operation ->
       *[add] la même somme
        [multiply] **le même produit**
        [both] la même somme ou, quand l'exercice le dit, **le même produit**
    }
worksheet-complete = Compléter chaque carré pour que { $condition }.
worksheet-last-blank = En { $place }, d'après { $line } : { $working }.

worksheet-place = Placer les nombres donnés, une fois chacun, pour que { $condition }.
worksheet-place-values = À placer : { $values }
worksheet-place-separator = {" ; "}
worksheet-place-step = { $clue } On écrit **{ $value }** en { $place }.
worksheet-place-centre = Dans un carré 3 × 3, { $operation ->
       *[add] la somme magique est le triple du centre
        [multiply] le produit magique est le cube du centre
    } : { $working }.
worksheet-place-lack = dans { $line }, les deux cases vides doivent faire { $lacking }, soit { $pairs }
worksheet-place-crossing = Avec les nombres qui restent : { $first } ; { $second }. Un seul nombre convient aux deux.

worksheet-check-title = { $mend ->
        [yes] Trouver la case fausse
       *[no] Magique ou non ?
    }
worksheet-check = { $mend ->
        [yes] Dans chaque carré, une seule case est fausse. La trouver et la corriger, pour que
       *[no] Calculer, puis conclure. Pour qu'un carré soit magique, il faut et il suffit que
    } { $condition }.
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

worksheet-build = Terminer chaque carré par cette méthode, puis calculer sa somme magique. { $method ->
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
worksheet-build-sum = La somme magique est **{ $constant }**.
