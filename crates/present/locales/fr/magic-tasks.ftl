### Poser des carrés à un modèle, et corriger ses réponses.

help-magic-generate = Écrire des carrés à compléter, chacun avec une seule solution, son énoncé et sa réponse, en JSON Lines
help-magic-generate-order = L'ordre, de 3 à 20 ; 4 par défaut
    .value = N
help-magic-generate-blanks = Le nombre de cases vides ; 2N − 1 par défaut
    .value = CASES
help-magic-generate-values = `normal` pour des carrés des nombres de 1 à N^2, qui admettent plus de cases vides
    .value = VALEURS
help-magic-generate-count = Le nombre de carrés ; 10 par défaut
    .value = NOMBRE
help-magic-generate-seed = Le même tirage donne les mêmes carrés
    .value = TIRAGE
help-magic-grade = Corriger de nombreux carrés complétés, à raison d'un objet JSON par ligne
help-magic-grade-file = Les essais, chacun avec `grid` et `answer`, et éventuellement `sum` et `values`. Par défaut, l'entrée standard
    .value = FICHIER

magic-generate-order = L'ordre doit être compris entre { $least } et { $most }.
magic-generate-blanks = Le nombre de cases vides dépasse la limite de { $most }, qui garantit à ces carrés une seule solution. Demandez-en moins, ou un ordre plus grand.
magic-prompt-task = Complète ce carré magique d'ordre { $order }. Remplace chaque « ? » par un nombre entier, de sorte que chaque ligne, chaque colonne et les deux diagonales aient pour somme { $sum }.{ $normal ->
        [yes] { " " }Le carré terminé contient exactement une fois chaque nombre de 1 à { $last }.
       *[no] { "" }
    } Laisse à leur place les nombres donnés.
magic-prompt-answer = Termine ta réponse par le carré entier : { $order } lignes de { $order } nombres, séparés par des espaces.

magic-grade-missing = cette clé manque, ou ne contient rien.
magic-grade-unreadable = { $key ->
       *[sum] ce n'est pas un nombre.
        [values] écrivez `normal`, `positive`, `primes` ou une liste de nombres.
        [operation] écrivez `add` ou `multiply`.
    }
magic-grade-title = Carrés magiques complétés
magic-grade-mark = { $name ->
       *[magic] Magiques
        [givens_kept] Données respectées
        [solved] Résolus
    }
magic-grade-fault = { $kind ->
       *[order] Un autre ordre
        [givens] Une donnée modifiée
        [blank] Une case restée vide
        [not-magic] Carré non magique
        [sum] Une autre somme
        [values] D'autres nombres
    }
