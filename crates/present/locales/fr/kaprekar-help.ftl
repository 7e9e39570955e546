### L'aide de `recrea kaprekar`.

help-kaprekar-base = La base, de 2 à 1 000 000 ; 10 par défaut
    .value = B
    .label = Base
help-kaprekar-number = Écrit avec les chiffres de sa base : `0-9a-z` jusqu'à la base 36, `15:79:64` au-delà
    .value = NOMBRE
    .label = Votre nombre
help-kaprekar-width = Le nombre de chiffres
    .value = LARGEUR
    .label = Nombre de chiffres
help-kaprekar-summary = Ne pas donner la liste des cycles
help-kaprekar-power = Prendre cette puissance au lieu du carré
    .value = K
    .label = Puissance
help-kaprekar-definition = Où couper le carré : `any-split` (n'importe où, par défaut, OEIS A006886) ou `own-width` (à la largeur du nombre, A053816)
    .value = NOM
    .label = Couper le carré
help-kaprekar-steps = Appliquer le procédé à un nombre, soustraction par soustraction
help-kaprekar-steps-width = Compléter le nombre par des zéros jusqu'à cette largeur ; par défaut, il reste tel qu'il est tapé
    .value = L
    .label = Nombre de chiffres
help-kaprekar-steps-zeros = Garder (`keep`, par défaut) ou ôter (`drop`) les zéros de tête
    .value = RÈGLE
    .label = Zéros de tête
help-kaprekar-explain = Pourquoi les différences sont des multiples de 9, et pourquoi 495 et 6174 sont inévitables
help-kaprekar-explain-width = Le nombre de chiffres ; par défaut, chaque largeur de 2 à 5
    .value = LARGEUR
    .label = Nombre de chiffres
help-kaprekar-table = La première différence et le nombre d'étapes de chaque nombre, en couleurs
help-kaprekar-table-view = `reverse` (chaque nombre moins son renversé, par défaut à deux chiffres) ou `depth` (le nombre d'étapes)
    .value = VUE
help-kaprekar-graph = Dessiner les chemins qui mènent aux cycles
help-kaprekar-census = Recenser exactement où finissent tous les nombres d'une largeur, et en combien d'étapes
help-kaprekar-cycles = Trouver tous les cycles non nuls, jusqu'à des centaines de chiffres
help-kaprekar-cycles-width = Le nombre de chiffres ; avec `--format bfile`, un intervalle comme `1..70`
    .value = LARGEUR
help-kaprekar-cycles-zeros = Garder les zéros de tête (`keep`, par défaut), ou les ôter comme l'OEIS (`drop`, par défaut pour un b-file)
    .value = RÈGLE
help-kaprekar-cycles-length = Seulement les cycles de cette longueur
    .value = L
help-kaprekar-cycles-bases = Chacune de ces bases, sur une ligne de JSON ou de b-file
    .value = A..B
help-kaprekar-cycles-limit = Ne lister que les N premiers cycles ; tous restent comptés
    .value = N
help-kaprekar-cycles-conjecture = En base 10, déduire les cycles de leurs familles connues : aussitôt, jusqu'à un million de chiffres
help-kaprekar-constants = Trouver les bases qui ont une constante comme 6174
help-kaprekar-constants-bases = Les bases à essayer ; `2..100` par défaut
    .value = A..B
help-kaprekar-constants-base = N'essayer que cette base
    .value = B
help-kaprekar-test = Dire si un nombre est un nombre de Kaprekar, et avec quelle coupure
help-kaprekar-numbers = Lister ou compter les nombres de Kaprekar
help-kaprekar-numbers-below = Ceux qui sont strictement inférieurs à cette borne, écrite en décimal
    .value = N
    .label = La borne de la liste
help-kaprekar-numbers-from = À partir de cette borne, comprise
    .value = N
help-kaprekar-numbers-split = Au lieu des bornes : tous ceux dont le carré se coupe à M chiffres de la droite
    .value = M
help-kaprekar-numbers-count = Les compter, sans en donner la liste
help-kaprekar-rotations = Montrer ce que devient chaque permutation circulaire d'un nombre de Kaprekar

## Erreurs

kaprekar-error-digit = « { $typed } » n'est pas un nombre en base { $base } : voyez la position { $place }. { $notation ->
       *[digits] N'utilisez que les chiffres de 0 à { $last }
        [letters] N'utilisez que les chiffres de 0 à 9 et les lettres jusqu'à { $last }
        [colons] Écrivez chaque chiffre comme un nombre de 0 à { $last }, avec `:` entre eux
    }, ou changez de base.
kaprekar-error-empty = Le nombre est vide. Tapez ses chiffres, par exemple `3524`.
kaprekar-error-narrow = Le nombre ne tient pas dans cette largeur. Choisissez au moins { $needed } chiffres.
kaprekar-error-range = { $bases ->
        [yes] `--bases` demande une seule largeur, et non un intervalle.
       *[no] Un intervalle de largeurs donne un b-file : ajoutez `--format bfile`, ou choisissez une seule largeur.
    }
kaprekar-error-wide = { $reason } Ou bien ajoutez `--conjecture`, qui donne les cycles de la base 10 sans recherche.
kaprekar-error-families = Les familles de cycles ne sont connues qu'en base 10. Retirez `--conjecture` pour chercher dans une autre base.
kaprekar-error-view = La vue `reverse` est faite pour deux chiffres, dans une base d'au plus 36. Choisissez `--view depth`.
kaprekar-error-definition = au-delà du carré, une puissance se coupe toujours à la largeur du nombre.
kaprekar-error-bound = Précisez quels nombres vous voulez : `--below 1e6`, ou `--split 6`.
kaprekar-error-bounds = `--from` est plus grand que `--below`. Échangez-les.
kaprekar-error-count-format = `--count` supprime la liste que contiendrait `{ $format }`. Choisissez `text`, `plain` ou `json`.
kaprekar-error-unfactored = La coupure { $split } est hors d'atteinte : il faudrait factoriser un nombre de { $digits } chiffres. La liste aurait des trous, elle n'est donc pas donnée. Choisissez une borne plus petite ou une autre coupure.
kaprekar-limit-width = Le nombre dépasse la limite de { $most } chiffres. Choisissez-en un plus court.
kaprekar-limit-power = La puissance dépasserait la limite de { $most } chiffres. Choisissez un nombre ou un exposant plus petit.
kaprekar-limit-cells = Cela dépasse la limite de { $most } cases. Choisissez une largeur ou une base plus petite ; le recensement va bien plus loin.
kaprekar-limit-candidates = Cela dépasse la limite de { $most } candidats à examiner. Choisissez une largeur, une base ou une borne plus petite.
kaprekar-limit-split = Les nombres à factoriser dépasseraient la limite de { $most } bits. Choisissez une borne ou une coupure plus petite.
kaprekar-limit-path = Une image montre jusqu'à { $most } nombres, et ce chemin en a davantage. Choisissez `text` ou `json`.
kaprekar-limit-page-width = La page montre jusqu'à { $most } chiffres. Au-delà, utilisez la ligne de commande.
kaprekar-limit-page-cells = La page montre jusqu'à { $most } cases. Choisissez une base plus petite, ou utilisez la ligne de commande.

## Noms que l'on peut taper en français

alias-zeros-keep = garder, gardés
alias-zeros-drop = ôter, ôtés, supprimer, enlever
alias-definition-any-split = coupure libre, libre
alias-definition-own-width = largeur propre, largeur
alias-view-reverse = renversé
alias-view-depth = étapes
