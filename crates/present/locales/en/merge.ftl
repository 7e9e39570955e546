### Jobs cut into parts, and their merging.

help-merge = Join the parts of a job run with `--shard` into the answer of the whole
help-merge-file = Each part's JSON file, in any order
    .value = FILE
help-merge-shard = Do part I of N only, and write it as JSON for `recrea merge`
    .value = I/N
merge-error-part-format = A part is always written as JSON, not as `{ $format }`. Choose the format when you run `recrea merge`.
merge-error-format = Only a census can be written as `{ $format }`. Choose `text` or `json`.
merge-error-truncated = { $name } is truncated: it ends before its part does. Run that part again.
merge-error-not-a-part = { $name } is not a part of a job. Give only files written with `--shard I/N`.
merge-error-damaged = { $name } is damaged: it has changed since it was written. Run that part again.
merge-error-version = { $name } is a part of version { $version }, and this program reads version { $ours }. Use one version of Récréa for the whole job.
merge-error-foreign = { $name } belongs to another job than { $first }: the command, its options or the number of parts differ. Leave one of them out.
merge-error-repeated = Part { $part } is repeated: it is in { $first } and in { $second }. Leave one of them out.
merge-error-missing = { $count ->
        [one] A part is missing: { $list }. Run it
       *[other] { $count } parts are missing: { $list }. Run them
    }, then merge again.
merge-error-inconsistent = The figures do not add up, so there is no result. If they come from parts, run those again.
