### Les jetons et l'éditeur de l'atelier.

magic-sums-label = { $line } : { $state ->
        [empty] vide
        [partial] { $total } pour l'instant
        [right] { $total }, juste
       *[wrong] { $total }, faux
    }

## Les jetons

magic-tiles-goal = Placez les jetons de 1 à { $count } pour que chaque ligne, chaque colonne et les deux diagonales fassent { $constant }.
magic-tiles-why = Les jetons totalisent 1 + 2 + … + { $count } = { $total }. Les { $order } lignes se partagent ce total à parts égales : chacune doit faire { $total } ÷ { $order } = { $constant }.
magic-tiles-start = Choisissez un jeton, puis une case.
magic-tiles-going = { $left ->
        [one] Il reste un jeton.
       *[other] Il reste { $left } jetons.
    } { $right ->
        [0] Aucun alignement n'est encore complet.
        [one] Un alignement sur { $lines } est juste.
       *[other] { $right } alignements sur { $lines } sont justes.
    }
magic-tiles-wrong = { $line } : { $total } au lieu de { $constant }. Déplacez l'un de ses jetons.
magic-tiles-won = Bravo : chaque alignement fait { $constant }. C'est un carré magique ! { $order ->
        [3] Toute autre solution est celle-ci, tournée ou vue dans un miroir.
       *[other] Il a de nombreux cousins : en trouverez-vous un autre ?
    }
magic-tiles-centre = Le 5 va au centre. Quatre alignements s'y croisent et font 4 × 15 = 60. Ils comptent une fois chaque jeton, soit 45, et trois fois de plus le centre : (60 − 45) ÷ 3 = 5.
magic-tiles-forced = Regardez { $line } : elle fait déjà { $sum }, et il lui reste une case vide. Il faut y mettre { $constant } − { $sum } = { $tile }.
magic-tiles-try = Essayez le { $tile } ({ $place }) : le carré pourra être terminé. { $small ->
        [yes] Un coin est sur trois alignements : il lui faut un jeton qui fait 15 de trois façons, donc un jeton pair. Les impairs vont sur les côtés.
       *[no] Les petits jetons ont besoin de grands voisins.
    }
magic-tiles-take-back = Aucun carré magique n'a tous ces jetons à ces places. { $enough ->
        [yes] Reprenez le { $tile }, et le carré pourra être terminé.
       *[no] Commencez par reprendre le { $tile }.
    }
magic-tiles-unreadable = Ce n'est pas un plateau du jeu : il faut 9 ou 16 cases, et chaque jeton au plus une fois.

## L'éditeur

magic-draft-too-large = L'éditeur accepte un carré d'ordre 1 à { $most }. Au-delà, utilisez la ligne de commande.
magic-draft-mistake = À la { $place }, « { $text } » { $fault }
magic-draft-blanks = { $count ->
        [one] Une case est encore vide.
       *[other] { $count } cases sont encore vides.
    }
magic-draft-kept = Il reste { $properties }.
magic-draft-lost = Il n'est plus { $properties }.
magic-draft-gained = Il devient { $properties }.
magic-draft-not-primes = { $count ->
        [0] Chaque case contient un nombre premier différent.
        [one] Cette case ne contient pas un nombre premier.
       *[other] Ces { $count } cases sont répétées, ou ne contiennent pas un nombre premier.
    }
magic-draft-strays = { $count ->
        [0] Tous les nombres de 1 à { $cells } y sont.
        [one] Cette case n'est pas un nombre de 1 à { $cells }.
       *[other] Ces { $count } cases sont répétées, ou ne sont pas des nombres de 1 à { $cells }.
    }

## Les étiquettes

page-magic-tiles = Casse-tête
page-magic-editor = Éditeur
page-sums-totals = Totaux des alignements
page-tiles-board = Plateau
page-tiles-tray = Jetons à placer
page-tiles-tile = Jeton { $tile }
page-tiles-cell = { $cell } : { $tile }
page-tiles-empty = vide
page-tiles-size = Jetons
page-tiles-range = de 1 à { $last }
page-tiles-how = Faites glisser un jeton sur une case, ou choisissez le jeton puis la case. Pour reprendre un jeton posé, choisissez-le deux fois.
page-tiles-why = Pourquoi cette somme ?
page-tiles-larger = Essayer de 1 à 16
page-tiles-inspect = Voir ses propriétés
page-editor-board = Votre carré
page-editor-properties = Propriétés : en choisir une pour voir ses cases
page-editor-properties-later = Elles apparaissent quand toutes les cases sont remplies.
page-editor-yes = oui
page-editor-no = non
page-editor-previous = Cases précédentes
page-editor-next = Cases suivantes
page-editor-row = Échanger la ligne { $index }
page-editor-column = Échanger la colonne { $index }
page-editor-swap-how = Écrivez dans les cases, ou collez une grille entière. Pour échanger deux lignes ou deux colonnes, appuyez sur leurs numéros.
page-editor-swap-row = Choisissez maintenant la ligne à échanger avec la ligne { $index }.
page-editor-swap-column = Choisissez maintenant la colonne à échanger avec la colonne { $index }.
page-editor-clear = Vider
page-editor-example = Un carré célèbre
page-editor-example-none = Choisir…
page-editor-sample = Un exemple : { $name }
page-editor-lo-shu = Le Lo Shu
page-editor-durer = Dürer, 1514
page-editor-khajuraho = Khajurâho
page-editor-sagrada = La Sagrada Família
page-editor-franklin = Franklin
page-editor-pfeffermann = Pfeffermann, 1890
page-editor-more = Coller une grille, ou passer aux produits
page-editor-paste = Grille à coller
page-editor-paste-help = Depuis un tableur, un programme ou LaTeX.
page-editor-read = Lire cette grille
page-editor-operation = Les alignements ont en commun
page-editor-add = une somme
page-editor-multiply = un produit
page-editor-file = carre-magique
page-gallery-inspect = Ouvrir dans l'éditeur
