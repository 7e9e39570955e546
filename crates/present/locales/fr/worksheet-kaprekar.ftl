### Les exercices sur le procédé et les nombres de Kaprekar.

worksheet-steps = { $tu ->
        [yes] Avec les chiffres du nombre, écris le plus grand nombre possible. Écris le plus petit. Calcule leur différence. Recommence avec cette différence. Arrête-toi quand un nombre revient. Garde
       *[no] Avec les chiffres du nombre, écrire le plus grand nombre possible. Écrire le plus petit. Calculer leur différence. Recommencer avec cette différence. S'arrêter quand un nombre revient. Garder
    } toujours autant de chiffres, avec un 0 devant s'il le faut. Toutes les lignes ne servent pas forcément.
worksheet-steps-column = { $column ->
       *[number] Nombre
        [largest] Plus grand
        [smallest] Plus petit
        [difference] Différence
    }
worksheet-steps-gap = { $column }, ligne { $row }
worksheet-steps-back = Le nombre qui revient
worksheet-steps-remark = Que se passe-t-il si l'on continue ?
worksheet-steps-start = On part de **{ $number }**.
worksheet-steps-reason = Avec les chiffres de { $number } : { $working }.
worksheet-steps-end = Après { $steps ->
        [one] une soustraction
       *[other] { $steps } soustractions
    }, { $length ->
        [one] on atteint { $cycle }, qui se redonne lui-même : c'est le nombre limite.
       *[other] on entre dans un cycle de { $length } nombres, qui se répète sans fin : { $cycle }.
    }
worksheet-steps-hint = { $column ->
        [number] La ligne { $row } commence par la différence de la ligne du dessus.
        [largest] À la ligne { $row }, on range les chiffres du plus grand au plus petit.
        [smallest] À la ligne { $row }, on range les chiffres du plus petit au plus grand.
        [difference] À la ligne { $row }, on pose la soustraction, sans oublier les retenues.
       *[back] Quelle différence avait déjà été rencontrée ?
    }

worksheet-numbers = { $tu ->
        [yes] Multiplie chaque nombre par lui-même : c'est son carré. Coupe ce carré en deux, en laissant à droite autant de chiffres qu'en a le nombre. Additionne
       *[no] Calculer le carré de chaque nombre. Couper ce carré en deux, en laissant à droite autant de chiffres qu'en a le nombre. Additionner
    } les deux parties. Si l'on retrouve le nombre, c'est un nombre de Kaprekar.
worksheet-numbers-column = { $column ->
       *[number] Nombre
        [square] Son carré
        [left] Partie gauche
        [right] Partie droite
        [sum] Leur somme
        [verdict] De Kaprekar ?
    }
worksheet-numbers-reason = { $square } et { $sum } : { $number } { $yes ->
        [yes] **est** un nombre de Kaprekar
       *[no] **n'est pas** un nombre de Kaprekar
    }.
worksheet-numbers-hint = { $column ->
        [square] On pose la multiplication { $number } × { $number }.
        [left] Pour { $number }, la partie gauche est ce qui reste du carré sans sa partie droite.
        [right] Pour { $number }, la partie droite a autant de chiffres que le nombre : { $digits }.
        [sum] Pour { $number }, on additionne la partie gauche et la partie droite.
       *[verdict] La somme des deux parties est-elle { $number } ?
    }
