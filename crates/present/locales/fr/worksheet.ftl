### Les fiches d'exercices : la commande, ses refus, et le cadre d'une fiche.

help-worksheet = Créer des fiches d'exercices, toutes différentes, et leur corrigé
help-worksheet-kind = Un ou plusieurs types d'exercices : `magic-complete` (compléter un carré), `magic-place` (placer des nombres), `magic-check` (est-il magique ?), `magic-build` (poursuivre une méthode), `kaprekar-steps` (poser les soustractions), `kaprekar-numbers` (élever au carré, couper, conclure), `hanoi-moves` (trouver le chemin le plus court), `hanoi-kit` (un jeu à découper), `hanoi-count` (trouver la formule)
    .value = TYPE
help-worksheet-level = La difficulté, de 1 à 5 (2 par défaut)
    .value = NIVEAU
help-worksheet-class = Choisit le niveau et les nombres d'une classe : `CE2`, `CM1`, `CM2`, `6e`, `5e`, `4e` ou `3e`
    .value = CLASSE
help-worksheet-count = Le nombre d'exercices de chaque type, jusqu'à 100 (environ une page par défaut)
    .value = N
help-worksheet-order = L'ordre des carrés, de 3 à 6 (selon le niveau par défaut)
    .value = ORDRE
help-worksheet-numbers = Les nombres des carrés : `whole` (entiers), `decimals`, `negatives` (relatifs), `fractions`, `powers` (puissances), `expressions` ; ils se combinent, comme dans `relatifs,décimaux`
    .value = LISTE
help-worksheet-operation = `add` pour des sommes, `multiply` pour des produits ; les puissances se multiplient
    .value = OPÉRATION
help-worksheet-signs = `brackets` écrit (+3) et (−3) ; `plain`, par défaut, écrit 3 et −3
    .value = ÉCRITURE
help-worksheet-method = Pour `magic-build` : `siamese`, `bachet`, `lozenge`, `knight`, `symmetric` ou `lux`
    .value = MÉTHODE
help-worksheet-seed = Une même graine redonne les mêmes fiches ; à défaut, elle est tirée au sort et imprimée en bas de page
    .value = GRAINE
help-worksheet-title = Le titre des fiches
    .value = TITRE
help-worksheet-copies = Le nombre de fiches différentes, jusqu'à 1000
    .value = N
help-worksheet-paper = `a4` (par défaut) ou `letter`
    .value = PAPIER
help-worksheet-one-sided = Pour imprimer en recto seul : aucune page blanche entre les fiches
help-worksheet-no-key = Sans le corrigé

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

## Refus

worksheet-error-title = le titre dépasse la limite de { $most } caractères : raccourcissez-le.
worksheet-error-character = Le format { $format } ne peut pas imprimer « { $sign } » ({ $code }). Retirez ce caractère, ou choisissez le format `html`, qui l'imprime.
worksheet-error-powers = Dans un carré, les puissances se multiplient : retirez `--operation add`, ou choisissez d'autres nombres.
worksheet-error-expressions = Dans un carré, les expressions s'additionnent : retirez `--operation multiply`, ou choisissez d'autres nombres.
worksheet-error-method = La méthode `{ $method }` ne convient pas à l'ordre { $order } ; elle convient à ceux-ci : { $orders }. Changez d'ordre ou de méthode.
worksheet-error-page = Cela ferait { $exercises } exercices, et la limite de la page est de { $most }. Demandez-en moins, ou utilisez la ligne de commande.
worksheet-error-other = Cette fiche ne peut pas être créée ({ $detail }). Demandez moins d'exercices.

## Le cadre

worksheet-title = { $subject ->
        [magic] Carrés magiques
        [kaprekar] Autour de Kaprekar
        [hanoi] Les tours de Hanoï
       *[other] Récréations mathématiques
    }
worksheet-copy = Fiche { $copy }
worksheet-material = Matériel de la fiche { $copy }
worksheet-key = Corrigé de la fiche { $copy }
worksheet-name = Nom : { $name } Date : { $date }
worksheet-level = niveau { $level }
worksheet-footer = Récréa · { $level } · graine { $seed } · fiche { $copy }
worksheet-exercise = Exercice { $number }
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
