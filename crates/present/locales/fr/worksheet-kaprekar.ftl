### Les exercices sur le procédé et les nombres de Kaprekar.

worksheet-steps = Avec les chiffres du nombre, écrire le plus grand nombre possible et le plus petit, puis les soustraire. Recommencer avec la différence, jusqu'à retrouver un nombre déjà rencontré. Garder toujours autant de chiffres, en écrivant un 0 devant s'il le faut.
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

worksheet-numbers = Calculer le carré de chaque nombre, c'est-à-dire le multiplier par lui-même. Couper ce carré en deux, en laissant à droite autant de chiffres qu'en a le nombre. Si la somme des deux parties redonne le nombre, c'est un nombre de Kaprekar.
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
