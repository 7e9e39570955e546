### Les calculs découpés en parts, et leur fusion.

help-merge = Réunir les parts d'un calcul lancé avec `--shard` pour en donner le résultat
help-merge-file = Le fichier JSON de chaque part, dans n'importe quel ordre
    .value = FICHIER
help-merge-shard = Ne calculer que la part I sur N, et l'écrire en JSON pour `recrea merge`
    .value = I/N
merge-error-part-format = Une part s'écrit toujours en JSON, pas en `{ $format }`. Choisissez le format au moment de lancer `recrea merge`.
merge-error-format = Seul un recensement s'écrit en `{ $format }`. Choisissez `text` ou `json`.
merge-error-truncated = { $name } est tronqué : il s'arrête avant la fin de sa part. Relancez cette part.
merge-error-not-a-part = { $name } n'est pas une part d'un calcul. Ne donnez que des fichiers écrits avec `--shard I/N`.
merge-error-damaged = { $name } est abîmé : il a changé depuis son écriture. Relancez cette part.
merge-error-version = { $name } est une part de version { $version }, or ce programme lit la version { $ours }. Utilisez la même version de Récréa pour tout le calcul.
merge-error-foreign = { $name } vient d'un autre calcul que { $first } : la commande, ses options ou le nombre de parts diffèrent. Retirez l'un des deux.
merge-error-repeated = La part { $part } est en double : elle est dans { $first } et dans { $second }. Retirez l'un des deux.
merge-error-missing = { $count ->
        [one] Il manque une part : { $list }. Calculez-la
       *[other] Il manque { $count } parts : { $list }. Calculez-les
    }, puis relancez la fusion.
merge-error-inconsistent = Les totaux ne tombent pas juste : il n'y a donc pas de résultat. S'ils viennent de parts, relancez-les.
