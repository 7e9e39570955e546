### Les tours de Hanoï : aide et erreurs.

help-hanoi-play = Jouer dans le terminal, ou avec des déplacements lus sur l'entrée standard
help-hanoi-solve = Donner une solution la plus courte
help-hanoi-count = Compter les déplacements d'une solution la plus courte
help-hanoi-explain = Expliquer la relation de récurrence et la démontrer
help-hanoi-hint = Donner le meilleur déplacement, et dire pourquoi
help-hanoi-at = Donner un déplacement de la solution, sans jouer les précédents
help-hanoi-check = Rejouer une liste de déplacements : est-elle permise, complète, optimale ?
help-hanoi-grade = Corriger un fichier d'essais, un objet JSON par ligne
help-hanoi-explore = Compter toutes les positions selon leur distance au départ
help-hanoi-graph = Dessiner le graphe des positions, avec un plus court chemin

## Paramètres

help-hanoi-start = Un nombre de disques, ou une position : `3,2/1/`, `[[3,2],[1],[]]` ou `AAB`
    .value = DÉPART
    .label = Départ
help-hanoi-graph-discs = Un nombre de disques, ou la position d'où part le chemin
    .value = DISQUES
help-hanoi-to = L'arrivée : une tige (par défaut la dernière) ou une position
    .value = ARRIVÉE
    .label = Arrivée
help-hanoi-from = La tige de départ de la tour (par défaut A)
    .value = TIGE
    .label = Départ
help-hanoi-pegs = Le nombre de tiges, de 3 à 26 (par défaut 3, ou autant qu'il en faut)
    .value = T
    .label = Tiges
help-hanoi-rule = Où un disque peut aller : partout (`libre`, par défaut), sur une tige voisine (`linéaire`), sur la suivante (`cyclique`), sur une voisine en cercle (`anneau`), vers A ou depuis A (`étoile`)
    .value = RÈGLE
    .label = Un disque peut aller
help-hanoi-trace = Montrer les appels récursifs, en retrait
help-hanoi-prove = Trancher un minimum conjecturé par une recherche exhaustive
help-hanoi-move-number = Le numéro du déplacement, à partir de 1
    .value = K
    .label = Numéro du déplacement
help-hanoi-count-start = Un nombre de disques ou une position ; avec `--format bfile`, un intervalle comme `1..20`
    .value = DÉPART
help-hanoi-solutions = Compter aussi les solutions les plus courtes ; `plain` et `bfile` donnent alors ce nombre
alias-rule-any = libre, classique, quelconque, toutes
alias-rule-linear = linéaire, ligne
alias-rule-cyclic = cyclique
alias-rule-ring = anneau, cercle
alias-rule-star = étoile
alias-key-undo = annuler
alias-key-hint = indice, aide
alias-key-restart = recommencer
alias-key-quit = quitter

## Problèmes illisibles

hanoi-error-start = « { $typed } » n'est ni un nombre de disques ni une position. Écrivez par exemple `5`, `3,2/1/` ou `AAB`.
hanoi-error-position = « { $typed } » n'est pas une position. Écrivez par exemple `3,2/1/`, `[[3,2],[1],[]]` ou `AAB` ; le disque 1 est le plus petit.
hanoi-error-peg = « { $typed } » n'est pas une tige. Désignez-la par sa lettre : `A`, `B`, `C`…
hanoi-error-repeated = le disque { $disc } apparaît deux fois. Écrivez chaque disque une seule fois.
hanoi-error-missing = il manque le disque { $disc }. Numérotez les disques à partir de 1, sans en sauter.
hanoi-error-order = le disque { $disc } est posé sur le disque { $under }, plus petit. Écrivez chaque tige de bas en haut, comme dans `3,2,1//`.
hanoi-error-position-size = une position est limitée à { $pegs } tiges et { $discs } disques.
hanoi-error-from-position = le départ est déjà une position. Retirez cette option, ou donnez un nombre de disques.
hanoi-error-few-pegs = il y a { $pegs } tiges, mais le départ ou l'arrivée en demande { $needed }.
hanoi-error-pegs = il faut de 3 à { $most } tiges.
hanoi-error-different = le départ et l'arrivée doivent avoir le même nombre de disques, et non { $start } et { $goal }.
hanoi-error-rule = « { $typed } » n'est pas une règle. Choisissez `any`, `linear`, `cyclic`, `ring` ou `star`.
hanoi-error-move = « { $text } » n'est pas un déplacement. Écrivez par exemple `A C`.
hanoi-error-move-number = les déplacements de cette solution sont numérotés de 1 à { $count }.
hanoi-error-no-move = cette solution n'a aucun déplacement : le départ est déjà l'arrivée.
hanoi-error-range = un intervalle de disques donne un b-file. Ajoutez `--format bfile`, ou choisissez un seul nombre.
hanoi-error-trace = seuls les formats `text` et `json` montrent les appels.

## Limites

hanoi-error-discs = trop de disques. La limite est ici de { $most }.
hanoi-error-discs-here = Trop de disques : la limite pour ces tiges et ces positions est de { $most }.
hanoi-error-search = Seule une recherche parmi les positions peut répondre. { $reason }
hanoi-error-vast-search = Seule une recherche parmi les positions peut répondre, et il lui faudrait plus de 10^19 octets de mémoire ; la limite est ici de { $allowed }. Prenez moins de disques ou moins de tiges.
hanoi-error-animation = Une animation est limitée à { $discs } disques et { $moves } déplacements. Prenez moins de disques, ou un autre format.
hanoi-error-graph = un graphe est limité à { $most } positions, soit { $discs } disques sur { $pegs } tiges. Au-delà, utilisez `recrea hanoi explore`.
hanoi-error-watch = Cette solution compte { $count } déplacements, et la page en montre au plus { $most }. Prenez moins de disques.
