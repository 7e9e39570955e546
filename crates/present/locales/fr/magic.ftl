### Les lignes et les cases d'un carré.

magic-line-phrase = { $kind ->
       *[row] la ligne { $index }
        [column] la colonne { $index }
        [diagonal] la diagonale descendante
        [antidiagonal] la diagonale montante
    }
magic-line-label = { $kind ->
       *[row] Ligne { $index }
        [column] Colonne { $index }
        [diagonal] Diagonale ↘
        [antidiagonal] Diagonale ↗
    }
magic-place = ligne { $row }, colonne { $column }
magic-not-number = « { $typed } » n'est pas un nombre d'au plus { $most } chiffres. Écrivez par exemple `100`, `-4`, `0,5` ou `1/3`.
magic-matlab-rounds = MATLAB arrondirait « { $cell } » en un flottant. Choisissez `plain`, `csv` ou `json`, qui gardent tous les chiffres.
magic-matlab-order = Au-delà de l'ordre { $most }, le format MATLAB n'accepte que des entiers inférieurs à 2^53, qu'un flottant n'arrondit pas. Choisissez `plain`, `csv` ou `json`.
