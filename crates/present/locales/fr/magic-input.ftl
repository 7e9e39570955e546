### La lecture d'une grille.

help-magic-input-file = La grille : texte, CSV, JSON, LaTeX, Markdown, xlsx, ods ou npy, ou ses lignes entre guillemets. Par défaut, l'entrée standard
    .value = FICHIER
help-magic-input-comma = Le rôle de la virgule, quand la grille laisse un doute : `decimal` (décimale), `separator` (séparateur) ou `thousands` (milliers)
    .value = RÔLE
help-magic-input-blank = Une case qui contient ceci est vide elle aussi, par exemple `--blank 0`
    .value = TEXTE
help-magic-input-operation = Ce que les lignes ont en commun : une somme (`add`, par défaut) ou un produit (`multiply`)
    .value = OPÉRATION
    .label = Opération
alias-comma-decimal = décimale
alias-comma-separator = séparateur
alias-comma-thousands = milliers
alias-operation-add = addition, somme, additif
alias-operation-multiply = multiplication, produit, multiplicatif

magic-input-remark = { $kind ->
        [labels] Les en-têtes des lignes ou des colonnes ont été laissés de côté.
        [totals] Les totaux inscrits en marge de la grille ont été laissés de côté.
        [wrong-total] { $count ->
            [one] Le total { $quoted } ne correspond pas à sa ligne ou à sa colonne.
           *[other] { $count } totaux ne correspondent pas à leur ligne ou à leur colonne : { $quoted }{ $more ->
                [yes] …
               *[no] .
            }
        }
        [stages] Les étapes de la construction ont été laissées de côté.
        [copy] Le même carré figure plusieurs fois.
       *[other] { $kind ->
            [sheet] { $count ->
                [one] Autre feuille laissée de côté
               *[other] Autres feuilles laissées de côté
            }
           *[title] { $count ->
                [one] Titre ou note laissé de côté
               *[other] Titres ou notes laissés de côté
            }
        } : { $quoted }{ $more ->
            [yes] …
           *[no] .
        }
    }
magic-input-quoted = « { $text } »
magic-input-place = { $has_sheet ->
        [yes] ligne { $line } de « { $sheet } »
       *[no] ligne { $line }
    }

magic-input-in-sheet = sur la feuille « { $sheet } », { $reason }
magic-input-several = il y a { $count } carrés, et ceux des lignes { $first } et { $second } sont différents. { $options ->
        [yes] N'en gardez qu'un, ou vérifiez-les tous avec `recrea magic check --all`.
       *[no] N'en gardez qu'un.
    }
magic-input-merged = une cellule de la feuille ({ $place }) est fusionnée avec d'autres : on ne distingue plus les lignes et les colonnes de la grille. Annulez la fusion.
magic-input-in = Dans { $name } : { $reason }
magic-input-empty = il n'y a rien à lire. Donnez une grille, par exemple `8 1 6; 3 5 7; 4 9 2`.
magic-input-no-grid = aucune grille n'a été trouvée. Écrivez-la ligne par ligne, ou ainsi : `8 1 6; 3 5 7; 4 9 2`.
magic-input-binary = ce n'est ni du texte, ni un classeur, ni un tableau NumPy. Enregistrez la grille en CSV.
magic-input-ragged = la ligne { $row } de la grille (ligne { $line } du texte) a { $found } { $found ->
        [one] case
       *[other] cases
    } au lieu de { $expected }. Donnez la même longueur à toutes les lignes, avec `?` pour une case vide.
magic-input-not-square = la grille n'est pas carrée : elle a { $rows } { $rows ->
        [one] ligne
       *[other] lignes
    } et { $columns } { $columns ->
        [one] colonne
       *[other] colonnes
    }. Retirez les en-têtes éventuels, et écrivez `?` dans les cases vides du bord.
magic-input-comma = les virgules sont ambiguës : décimales, elles donnent un carré d'ordre { $decimal } ; séparatrices, un carré d'ordre { $separator }. { $options ->
        [yes] Choisissez avec `--comma decimal` ou `--comma separator`.
       *[no] Écrivez la grille ligne par ligne.
    }
magic-input-margins = les premières lignes et colonnes, vides, sont soit les marges d'une grille d'ordre { $inner }, soit des cases vides d'une grille d'ordre { $outer }. Retirez-les, ou écrivez `?` dans la première case.
magic-input-abridged = la ligne { $line } montre que le tableau a été abrégé ou arrondi à l'affichage. Enregistrez-le plutôt dans un fichier (CSV ou npy).
magic-input-entry = la ligne { $line } désigne une case hors de la grille, ou donne à une case une seconde valeur. Écrivez `ligne colonne valeur`, en comptant à partir de 1.
magic-input-sheets = les feuilles « { $first } » et « { $second } » contiennent des carrés différents. N'en gardez qu'une, ou vérifiez-les toutes avec `recrea magic check --all`.
magic-input-workbook = le classeur ne peut pas être ouvert ({ $detail }). Enregistrez-le de nouveau en xlsx, ods ou CSV.
magic-input-npy-broken = le fichier NumPy est abîmé ou incomplet. Enregistrez-le de nouveau avec `numpy.save`.
magic-input-npy-kind = le tableau NumPy, de type et de forme { $kind }, n'est pas un carré d'entiers ou de flottants. Convertissez-le avec `astype` et `reshape`.
magic-input-order = l'ordre dépasse la limite de { $most }{ $integers ->
        [yes] .
       *[no] , que seule une simple grille d'entiers de 64 bits peut franchir.
    }
magic-input-size = au-delà de la limite de { $most }, un fichier doit être un tableau npy, ou ne contenir que des entiers, ligne par ligne.

magic-input-cell = à la ligne { $line }, « { $text } » { $fault }
magic-input-cell-unreadable = est illisible. Écrivez un nombre (`-3`, `1,6`, `2/3`, `2^3`), une expression (`x-2`), ou `?` pour une case vide.
magic-input-cell-zero = divise par zéro.
magic-input-cell-not-polynomial = divise par une somme, ou contient une lettre en exposant ou sous une racine.
magic-input-cell-root = contient une racine impossible à calculer : il faut un entier ou une fraction positifs, d'au plus 15 chiffres.
magic-input-cell-exponent = a un exposant qui n'est pas entier.
magic-input-cell-too-large = dépasse la limite de { $most } chiffres, ou de 100 termes.
magic-input-cell-date = est une date. Un tableur transforme `1/2` en date : tapez `=1/2`, ou mettez la cellule au format texte.
magic-input-cell-formula = est une formule dont la valeur n'a pas été enregistrée. Ouvrez le fichier dans un tableur, puis enregistrez-le de nouveau.
magic-input-cell-error = est une erreur du tableur. Corrigez la formule, puis enregistrez de nouveau.
magic-input-cell-thousands = a une virgule qui marque soit les décimales, soit les milliers. { $options ->
        [yes] Choisissez avec `--comma decimal` ou `--comma thousands`.
       *[no] Mettez un point avant les décimales, et rien entre les milliers.
    }
magic-input-cell-brackets = peut être positif ou, comme en comptabilité, négatif. Écrivez-le avec son signe.
magic-input-cell-not-integer = n'est pas un entier de 64 bits, ce que toute case doit être dans un très long fichier ou au-delà de la limite de l'ordre { $most }.
