### Les fiches d'exercices : la commande, ses refus, et le cadre d'une fiche.

help-worksheet = Créer des fiches d'exercices, toutes différentes, et leur corrigé
help-worksheet-kind = Un ou plusieurs types d'exercices : `magic-complete` (compléter un carré), `magic-place` (placer des nombres), `magic-check` (est-il magique ?), `magic-build` (poursuivre une méthode), `kaprekar-steps` (poser les soustractions), `kaprekar-numbers` (élever au carré, couper, conclure), `hanoi-moves` (trouver le chemin le plus court), `hanoi-kit` (un jeu à découper), `hanoi-count` (trouver la formule), `magic-kit` (des jetons à découper), `hanoi-python` (une fonction à compléter), et les recherches `hanoi-discover`, `kaprekar-discover` et `magic-discover`
    .value = TYPE
    .label = Exercices
help-worksheet-level = La difficulté, de 1 à 5 (2 par défaut) ; `1,2,4` fait trois groupes
    .value = NIVEAUX
    .label = Niveau
help-worksheet-rising = Commencer par des exercices plus faciles, et monter jusqu'au niveau
help-worksheet-class = La classe, de `CE2`, `CM1`, `CM2`, `6e`, `5e`, `4e`, `3e`, `2de`, `1re` à `Tle` : elle choisit les nombres, les mots et, sans `--level`, un niveau progressif
    .value = CLASSE
    .label = Classe
help-worksheet-count = Le nombre d'exercices de chaque type, jusqu'à 100. Par défaut, un type remplit une page, et plusieurs se partagent une feuille
    .value = N
    .label = Nombre d'exercices
help-worksheet-order = L'ordre des carrés, de 3 à 6 (selon le niveau par défaut)
    .value = ORDRE
    .label = Taille des carrés
help-worksheet-numbers = Les nombres des carrés : `whole` (entiers), `decimals`, `negatives` (relatifs), `fractions`, `powers` (puissances), `expressions` ; ils se combinent, comme dans `relatifs,décimaux`
    .value = LISTE
    .label = Nombres des carrés
help-worksheet-operation = `add` pour des sommes, `multiply` pour des produits ; les puissances se multiplient
    .value = OPÉRATION
    .label = Opération
help-worksheet-max = La plus grande case, signe mis à part : les nombres s'y ajustent, vers le bas comme vers le haut
    .value = N
    .label = Plus grand nombre
help-worksheet-values = `normal` : les carrés contiennent les nombres de 1 à n²
    .value = NOMBRES
    .label = Les nombres de 1 à n²
help-worksheet-grid = Un carré de votre choix, à compléter, tapé comme `'8 1 6; ? 5 ?; ? ? ?'` ou dans un fichier. L'option se répète ; aucun carré n'est alors tiré sans `--count`
    .value = GRILLE
    .label = Mon carré
help-worksheet-sum = La somme de la grille `--grid` qui précède
    .value = SOMME
    .label = Somme
help-worksheet-test = Une évaluation : des sujets A, B… de même difficulté, avec un barème
help-worksheet-signs = `brackets` écrit (+3) et (−3) ; `plain`, par défaut, écrit 3 et −3
    .value = ÉCRITURE
help-worksheet-method = Pour `magic-build` : `siamese`, `bachet`, `lozenge`, `knight`, `symmetric` ou `lux`
    .value = MÉTHODE
help-worksheet-seed = Un même tirage et les mêmes options redonnent les mêmes fiches ; à défaut, il est choisi au hasard et imprimé sur le corrigé
    .value = TIRAGE
    .label = Tirage
help-worksheet-edition = `1` redonne les exercices qu'un tirage donnait dans la version 0.1.0
    .value = N
    .label = Édition
help-worksheet-recipe = Refaire les fiches d'un fichier écrit par `--format recipe` ou enregistré dans l'atelier
    .value = FICHIER
    .label = Code de la fiche
help-worksheet-title = Le titre des fiches
    .value = TITRE
    .label = Titre
help-worksheet-instructions = Votre propre consigne. Avec plusieurs types d'exercices, elle s'imprime en tête de la fiche
    .value = TEXTE
    .label = Ma consigne
help-worksheet-example = Commencer par un exemple corrigé
help-worksheet-copies = Le nombre de fiches différentes, jusqu'à 1000 ; ou l'effectif de chaque groupe, comme `6,16,6`
    .value = N
    .label = Nombre de fiches
help-worksheet-paper = `a4` (par défaut) ou `letter`
    .value = PAPIER
help-worksheet-print = `large` (gros caractères) est pour les élèves qui lisent difficilement ; les exercices ne changent pas
    .value = TAILLE
    .label = Gros caractères
help-worksheet-per-page = `2` met deux demi-fiches par page, à découper
    .value = N
    .label = Deux fiches par page
help-worksheet-one-sided = Pour imprimer en recto seul : aucune page blanche entre les fiches
help-worksheet-key = `worked` (détaillé, par défaut) montre chaque étape ; `answers` (réponses) fait tenir plusieurs fiches par page
    .value = CORRIGÉ
    .label = Corrigé
help-worksheet-no-key = Sans le corrigé
help-worksheet-key-only = Le corrigé seul

alias-kind-magic-complete = compléter, magique-compléter, carré-compléter
alias-kind-magic-place = placer, magique-placer, carré-placer
alias-kind-magic-check = vérifier, magique-vérifier, carré-vérifier
alias-kind-magic-build = construire, magique-construire, carré-construire
alias-kind-kaprekar-steps = kaprekar-étapes, kaprekar-procédé, soustractions
alias-kind-kaprekar-numbers = kaprekar-nombres
alias-kind-hanoi-moves = hanoï-déplacements, déplacements
alias-kind-hanoi-kit = hanoï-matériel, hanoï-découpage
alias-kind-hanoi-count = hanoï-compter, compter
alias-numbers-whole = entiers, entier
alias-numbers-decimals = décimaux, décimal
alias-numbers-negatives = relatifs, négatifs
alias-numbers-powers = puissances
alias-numbers-expressions = calcul littéral
alias-signs-brackets = parenthèses
alias-signs-plain = simple
alias-class-6e = 6ème, sixième, 6
alias-class-5e = 5ème, cinquième, 5
alias-class-4e = 4ème, quatrième, 4
alias-class-3e = 3ème, troisième, 3
alias-class-2de = seconde, 2nde, 2
alias-class-1re = première, 1ère, 1
alias-class-Tle = terminale, term, T
alias-key-worked = détaillé
alias-key-answers = réponses
alias-print-large = gros, gros caractères, grand
alias-print-usual = normal

## Refus

worksheet-error-character = Le format { $format } ne peut pas imprimer « { $sign } » ({ $code }). Retirez ce caractère, ou choisissez le format `html`, qui l'imprime.
worksheet-error-long = ce texte dépasse la limite de { $most } caractères : raccourcissez-le.
worksheet-error-powers = dans un carré, les puissances se multiplient. Choisissez des produits, ou d'autres nombres.
worksheet-error-expressions = dans un carré, les expressions s'additionnent. Choisissez des sommes, ou d'autres nombres.
worksheet-error-method = { $method } : cette méthode ne convient pas à l'ordre { $order } ; elle convient à ceux-ci : { $orders }. Changez d'ordre ou de méthode.
worksheet-error-max = des carrés de cette taille, avec cette opération, demandent au moins { $least }. Augmentez-le, ou prenez des carrés plus petits.
worksheet-error-max-powers = ce réglage ne s'applique pas aux puissances. Retirez l'un ou l'autre.
worksheet-error-normal = ce sont des entiers, que l'on additionne. Retirez les autres nombres, les produits et le plus grand nombre.
worksheet-error-edition = la première édition n'a ni groupes, ni évaluations, ni exemples, ni carrés personnels, ni bornes sur les nombres.
worksheet-error-groups = il y a { $sizes } effectifs pour { $groups } { $groups ->
        [one] niveau
       *[other] niveaux
    }. Donnez un effectif par niveau, ou un seul nombre en tout.
worksheet-error-copies = cela fait { $total } fiches, et la limite est de { $most }.
worksheet-error-parts = Une fiche a de 1 à { $most } parties. Ajoutez un exercice, ou retirez-en.
worksheet-error-nothing = La recette exclut à la fois les fiches et le corrigé.
worksheet-error-picks = Cette recette est abîmée : l'une de ses parties est incohérente.
worksheet-error-exhausted = { $kind } : il y a trop peu d'exercices différents avec ces réglages. Demandez-en moins, ou autorisez de plus grands nombres.
worksheet-error-unequal = Avec ces réglages, une évaluation n'a que { $most ->
        [one] ce seul sujet
       *[other] { $most } sujets différents
    } de même difficulté. Demandez moins de sujets, ou plus d'exercices.
worksheet-error-amend = une recette décide déjà de ses exercices. Retirez cette option, ou modifiez la recette.
worksheet-error-recipe = Ce n'est pas une recette de fiches complète ({ $detail }).
worksheet-error-no-recipe = Ce n'est pas une recette de fiches : elle n'a pas de version.
worksheet-error-version = Cette recette est en version { $version }, qui demande un Récréa plus récent.
worksheet-error-sum = chaque somme doit suivre sa propre grille `--grid`.
worksheet-error-grid = Votre carré numéro { $number } : { $reason }
worksheet-error-cell = { $name } : « { $typed } » { $fault }
worksheet-error-shape = il doit avoir autant de lignes que de colonnes, de 3 à { $most }.
worksheet-error-no-blank = il n'a aucune case vide, il n'y a donc rien à chercher.
worksheet-error-no-solution = il n'a pas de solution. Vérifiez ses nombres et sa somme.
worksheet-error-unsolved = il ne peut pas être résolu ici : ses nombres sont trop longs, ou des lettres y sont multipliées.
worksheet-error-page = Cela ferait { $exercises } exercices, et la limite de la page est de { $most }. Demandez-en moins, ou utilisez la ligne de commande.
worksheet-several = { $count ->
        [one] Votre carré numéro { $grids } a
       *[other] Vos carrés { $grids } ont
    } plusieurs solutions. Le corrigé en montre une ; donnez une case de plus, ou la somme, pour qu'elle soit la seule.
worksheet-no-key = Gardez ce code pour retrouver ces fiches, ou leur corrigé : { $code }

## Le cadre

worksheet-title = { $subject ->
        [magic] Carrés magiques
        [kaprekar] Autour de Kaprekar
        [hanoi] Les tours de Hanoï
       *[other] Récréations mathématiques
    }
worksheet-copy = { $test ->
        [yes] Sujet
       *[no] Fiche
    } { $copy }
worksheet-material = Matériel de la fiche { $copy }
worksheet-key = Corrigé { $test ->
        [yes] du sujet
       *[no] de la fiche
    } { $copy }
worksheet-key-common = Corrigé commun
worksheet-key-see = **{ $exercise }** : voir le corrigé { $test ->
        [yes] du sujet
       *[no] de la fiche
    } { $copy }.
worksheet-answers = Réponses
worksheet-way-back = Pour retrouver ces fiches, collez ceci sous « Code de la fiche » dans l'atelier, ou { $command ->
        [yes] lancez cette commande :
       *[no] enregistrez-le dans un fichier pour `--recipe` :
    }
worksheet-name = Nom : { $name } Date : { $date }
worksheet-name-test = Nom : { $name } Prénom : { $first } Classe : { $class } Note : { $marks }/{ $full }
worksheet-level = niveau { $level }
worksheet-seed = tirage { $seed }
worksheet-footer = Récréa · { $details }
worksheet-exercise = Exercice { $number }
worksheet-points = { $exercise } ({ $points } { $points ->
        [one] point
       *[other] points
    })
worksheet-example = Exemple corrigé
worksheet-then = { $first } et { $second }
worksheet-pair = { $first } : { $second }
worksheet-yes-no = { $yes ->
       *[yes] oui
        [no] non
    }

## Sur l'écran

worksheet-marks-right = **Bravo, tout est juste !**
worksheet-marks-missing = Aucune erreur pour l'instant. Il reste { $missing ->
        [one] une réponse
       *[other] { $missing } réponses
    } à donner.
worksheet-marks-wrong = { $wrong ->
        [one] Une réponse est
       *[other] { $wrong } réponses sont
    } à revoir.
worksheet-marks-calculation = { $gap } : il faut faire le calcul, et écrire le résultat.
worksheet-marks-unreadable = { $gap } : cette réponse est illisible.
worksheet-typing = Pour écrire au clavier : { $example }
