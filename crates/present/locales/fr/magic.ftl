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
