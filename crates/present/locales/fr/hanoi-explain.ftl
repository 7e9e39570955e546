### Les tours de Hanoï : récurrences et démonstrations.

hanoi-explain-title = Combien de déplacements, et pourquoi ?
hanoi-explain-stage = { $number ->
        [0] Au départ
       *[other] Après l'étape { $number }
    }
hanoi-explain-method = La méthode
hanoi-explain-discs = Disques
hanoi-explain-moves = Déplacements
hanoi-explain-least = Pourquoi on ne peut pas faire moins
hanoi-explain-in-place = Les disques plus grands que le disque { $disc } sont déjà en place. Ils ne gênent rien et ne bougent jamais : on peut les oublier.

## Le jeu classique

hanoi-explain-idea = Qui sait déplacer une tour de n disques sait en déplacer une de n + 1, en trois étapes :
hanoi-explain-stage-1 = Déplacer les n disques du haut, de la tige de départ { $from } à la tige « pont » { $bridge }.
hanoi-explain-stage-2 = Déplacer le plus grand disque, de { $from } à la tige d'arrivée { $to }.
hanoi-explain-stage-3 = Déplacer les n disques de { $bridge } à { $to }, par-dessus le plus grand.
hanoi-explain-recurrence = La relation de récurrence
hanoi-explain-notation = Notons D(n) le nombre de déplacements de cette méthode pour n disques. Un seul disque demande un déplacement, et les trois étapes s'additionnent :
hanoi-explain-here = D({ $discs }) = 2 × D({ $fewer }) + 1 = 2 × { $half } + 1 = **{ $count }**
hanoi-explain-induction = La démonstration par récurrence
hanoi-explain-claim = Chaque résultat est une puissance de 2, moins 1. Démontrons que **D(n) = 2^n − 1** pour tout entier n ≥ 1.
hanoi-explain-base = **Initialisation.** D(1) = 1 = 2^1 − 1.
hanoi-explain-heredity = **Hérédité.** Supposons que D(n) = 2^n − 1 pour un certain n. Alors :
hanoi-explain-algebra = D(n + 1) = 2 × (2^n − 1) + 1 = 2^(n + 1) − 1
hanoi-explain-conclusion = La formule est vraie pour 1 et se transmet de chaque entier au suivant : elle est donc toujours vraie. Ici, D({ $discs }) = 2^{ $discs } − 1 = { $count }.
hanoi-explain-least-why = Supposons que n disques demandent au moins D(n) déplacements, comme c'est le cas pour un disque, et prenons une solution quelconque pour n + 1 disques. Le plus grand bouge au moins une fois. Avant son premier déplacement, les n autres doivent tous être empilés sur une même autre tige : au moins D(n) déplacements. Après son dernier, ils doivent tous revenir sur lui : encore au moins D(n). Cela fait au moins 2 × D(n) + 1 = D(n + 1). Par récurrence, aucune méthode n'est plus courte.

## Trois tiges, autres règles et positions

hanoi-explain-small-star = Avec trois tiges, l'étoile est une ligne B – A – C, dont A est le milieu.
hanoi-explain-row = Notons L(n) le nombre de déplacements pour mener n disques d'un bout à l'autre de la ligne. Avec n + 1 disques, le plus grand doit faire étape sur la tige du milieu. Les n autres traversent donc, il avance d'un pas, ils reviennent, il fait son second pas, et ils traversent de nouveau :
hanoi-explain-row-proof = Par récurrence, **L(n) = 3^n − 1** : c'est vrai pour 0, et 3 × (3^n − 1) + 2 = 3^(n + 1) − 1. D'un bout à l'autre, les disques passent par toutes les positions. { $near ->
        [yes] La tour sur la tige du milieu arrive juste à mi-chemin : il faut donc ici L(n) ÷ 2 déplacements.
       *[no] Ici, on va d'un bout à l'autre.
    }
hanoi-explain-circle = Notons Q(n) le nombre de déplacements pour avancer n disques d'une tige, et R(n) de deux tiges. Pour que le plus grand de n + 1 disques avance d'une tige, les autres avancent de deux tiges avant lui, et de deux après. Pour qu'il avance de deux tiges, ils doivent en plus avancer d'une tige entre ses deux déplacements :
hanoi-explain-circle-proof = Par récurrence, ces deux relations donnent tous les résultats. Cette tour avance { $near ->
        [yes] d'une tige : le tableau donne donc Q.
       *[no] de deux tiges : le tableau donne donc R.
    }
hanoi-explain-forced = La règle ne laisse au plus grand disque qu'un chemin vers l'arrivée. Chaque fois qu'il bouge, tous les autres doivent être empilés sur la troisième tige. Toute solution passe donc par les étapes ci-dessus et, par récurrence, aucune ne peut être raccourcie.
hanoi-explain-positions = Quand un disque bouge, tous les plus petits sont empilés sur la troisième tige. Une solution rassemble donc les petits disques en une tour, déplace le plus grand disque mal placé, puis répartit la tour selon l'arrivée. Pour rassembler ou répartir, on regarde les disques du plus grand au plus petit : chaque disque mal placé coûte son propre trajet et un transfert de la tour des plus petits.
hanoi-explain-choice = Le seul choix est de mener le disque { $disc } droit sur sa tige ou de lui faire faire étape sur la troisième. Parmi les chemins que la règle permet, le plus court le déplace { $twice ->
        [yes] **deux fois**.
       *[no] **une seule fois**.
    }

## Davantage de tiges

hanoi-explain-frame = La méthode de Frame et Stewart met de côté les k disques du haut sur une tige libre, déplace les autres avec une tige de moins, puis ramène les k disques par-dessus. En notant F(n, p) le nombre de déplacements pour n disques et p tiges, et en choisissant le meilleur k :
hanoi-explain-frame-formula = F(n, p) = 2 × F(k, p) + F(n − k, p − 1),   F(n, 3) = 2^n − 1
hanoi-explain-star = La méthode de Stockmeyer met de côté les k disques du haut sur la tige extérieure libre, fait passer les autres par le centre comme sur trois tiges en ligne, puis ramène les k disques par-dessus. En notant S(n) le nombre de déplacements pour n disques, et en choisissant le meilleur k :
hanoi-explain-star-formula = S(n) = 2 × S(k) + 3^(n − k) − 1
hanoi-explain-split = Ici, k = { $parked } est le meilleur choix, et donne 2 × { $upper } + { $lower } = **{ $count }**.
hanoi-explain-bousch = La récurrence montre que ce nombre de déplacements suffit. Qu'on ne puisse pas faire moins est bien plus difficile : Thierry Bousch l'a démontré en { $star ->
        [yes] 2017.
       *[no] 2014.
    }
hanoi-explain-few-discs = Chaque disque, sauf le plus grand, doit bouger au moins deux fois : pour quitter le plus grand, puis pour revenir dessus. Avec moins de disques que de tiges, chacun a une tige où attendre, et deux fois suffisent.
hanoi-explain-open = À partir de cinq tiges, on conjecture seulement que cette méthode est toujours la plus courte. { $settled ->
        [yes] Pour si peu de disques, une recherche parmi les positions vient de le démontrer.
       *[no] Pour une taille qui tient en mémoire, `recrea hanoi count --prove` tranche par une recherche.
    }
hanoi-explain-search = On ne connaît pas de formule pour ce problème : on cherche donc parmi ses { $pegs }^{ $discs } positions. Depuis le départ, on liste les positions à un déplacement, puis à deux, puis à trois ; on fait de même à rebours depuis l'arrivée. La première position atteinte des deux côtés est sur une solution la plus courte : une solution plus courte aurait fait se rencontrer les deux listes plus tôt.
