### Ce que les commandes grade ont en commun.

help-grade-summary = Compter les verdicts au lieu de les lister
help-grade-by = Regrouper selon ces clés des essais, séparées par des virgules
    .value = CLÉS
help-grade-score = Ajouter une note de 0 à 1 ; le bilan en donne la moyenne

grade-error-syntax = La ligne n'est pas un objet JSON : voyez la colonne { $column }. Écrivez chaque essai sur une seule ligne.
grade-error-size = La ligne dépasse la limite de { $most }.
grade-error-depth = La ligne imbrique ses listes et ses objets au-delà de la limite de { $most } niveaux.
grade-error-none = Il n'y a aucun essai dans { $name }. Écrivez-en un par ligne, sous la forme d'un objet JSON avec { $puzzle } et { $reply }.
grade-error-by = aucun essai n'a la clé « { $key } ».

grade-attempts = Essais
grade-unreadable = Illisibles
grade-score = Note moyenne
grade-share = { $count } ({ $percent } %)
grade-mean = { $units },{ $decimals }
grade-total = Total
grade-note = Les pourcentages ne tiennent pas compte des essais illisibles.
grade-faults = Premières fautes
