### Les nombres de Kaprekar.

kaprekar-power = Puissance
kaprekar-sum = Somme des morceaux
kaprekar-test-yes = **{ $number }** est un nombre de Kaprekar{ $power ->
        [2] { "" }
       *[other] { " " }pour la puissance { $power }
    } : la coupure se fait à { $split ->
        [one] un chiffre
       *[other] { $split } chiffres
    } de la droite.
kaprekar-test-no = **{ $number }** n'est pas un nombre de Kaprekar{ $power ->
        [2] { "" }
       *[other] { " " }pour la puissance { $power }
    } : { $any ->
       *[yes] aucune coupure de son carré ne convient
        [no] la coupure à sa propre largeur ne convient pas
    }.
kaprekar-test-zero = La somme est juste, mais le morceau de droite ne doit pas être nul : sinon 10, 100, 1000… compteraient tous.
kaprekar-test-disputed = Les deux définitions divergent ici. La bonne coupure est à { $split } chiffres de la droite, or le nombre n'en a que { $width } : il compte avec une coupure libre (OEIS A006886), mais pas avec une coupure à sa largeur (A053816).
kaprekar-test-other-cuts = Les coupures plus à gauche :
kaprekar-numbers-count = { $count ->
        [0] Il n'y a aucun nombre de Kaprekar
        [one] Il y a **un** nombre de Kaprekar
       *[other] Il y a **{ $count }** nombres de Kaprekar
    } { $power ->
        [2] { "" }
       *[other] pour la puissance { $power }{ " " }
    }{ $scope }{ $decimal ->
        [yes] { "" }
       *[no] { " " }en base { $base }
    }.
kaprekar-numbers-range = { $bounded ->
        [yes] de { $from } (compris) à { $below } (exclu)
       *[no] en dessous de { $below }
    }
kaprekar-numbers-split = de coupure { $split }
kaprekar-numbers-definition = { $any ->
       *[yes] Un tel nombre est la somme des deux morceaux de son carré, coupé n'importe où pourvu que le morceau de droite ne soit pas nul.
        [no] Un tel nombre est la somme des morceaux de { $power ->
            [2] son carré, coupé
            [3] son cube, coupé
           *[other] sa puissance { $power }, coupée
        } depuis la droite en tranches aussi larges que lui.
    }
kaprekar-numbers-column = { $decimal ->
       *[yes] Nombre
        [no] En décimal
    }
kaprekar-numbers-probable = La liste est complète pourvu qu'un nombre probablement premier le soit vraiment : un facteur d'au moins 25 chiffres, qui a passé le test de Miller-Rabin pour 25 bases.
kaprekar-numbers-cut = Voici les { $shown } premiers ; le fichier à télécharger les contient tous.

## Permutations circulaires

kaprekar-rotations-title = Les permutations circulaires de { $number }
kaprekar-rotations-no = **{ $number }** n'est pas un nombre de Kaprekar pour le carré, ce que la propriété des permutations circulaires demande, quelle que soit la puissance. Essayez 297 en base 10.
kaprekar-rotations-rule = On écrit le nombre avec { $split ->
        [one] un chiffre
       *[other] { $split } chiffres
    }, sa coupure, et on le fait tourner vers la gauche. On l'élève { $power ->
        [2] au carré
        [3] au cube
       *[other] à la puissance { $power }
    }, on coupe le résultat depuis la droite en tranches de cette largeur, et on les additionne jusqu'à ce que la somme y tienne. C'est toujours une permutation circulaire du nombre.
kaprekar-rotations-turn = { $places ->
        [0] Sans tourner
        [one] Tourné d'un rang
       *[other] Tourné de { $places } rangs
    } : { $rotated }
kaprekar-rotations-result = { $places ->
        [0] On retrouve **{ $result }**, le nombre lui-même.
        [one] On obtient **{ $result }** : { $number } tourné d'un rang.
       *[other] On obtient **{ $result }** : { $number } tourné de { $places } rangs.
    }
kaprekar-rotations-why = Pourquoi : regardons les restes dans la division par { $modulus }. Additionner les tranches conserve le reste, tourner d'un rang le multiplie par { $base }, et un nombre de Kaprekar a le même reste que toutes ses puissances. Tourner de j rangs aboutit donc à tourner de { $power } × j rangs.
