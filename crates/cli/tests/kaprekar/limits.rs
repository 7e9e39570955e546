use crate::common::{capped, run};

#[test]
fn bad_input_is_refused_with_the_way_out() {
    for (line, words) in [
        ("steps 12a4", "look at place 3. Use only the digits 0 to 9"),
        ("steps 1g --base 16", "letters up to f"),
        ("steps 1:80 --base 80", "from 0 to 79"),
        ("steps ''", "empty"),
        ("steps 12345 --width 4", "at least 5"),
        ("steps 1 --base 1", "from 2 to"),
        ("census 0", "from 1 to"),
        ("cycles 2..5", "add --format bfile"),
        ("table 3 --view reverse", "two digits"),
        ("test 8 --power 3 --definition any-split", "own width"),
        ("numbers", "--below 1e6"),
        ("numbers --below 5 --from 6", "greater"),
        ("numbers --below 5 --split 2", "--split"),
        ("numbers --below 5 --count --format bfile", "--count"),
        ("census 5 --shard 1/2 --format csv", "always written as JSON"),
    ] {
        run(&format!("kaprekar {line}")).refuses(words);
        run(&format!("--lang fr kaprekar {line}")).exits(2);
    }
}

#[test]
fn past_a_limit_nothing_is_allocated() {
    for (line, limit) in [
        ("steps 1 --base 1000001", "1,000,000"),
        ("steps 1 --width 1000001", "1,000,000"),
        ("rotations 297 --power 666667", "2,000,000 digits"),
        ("table 7", "1,000,000 cells"),
        ("graph 2 --base 1001", "1,000,000 cells"),
        ("census 222", "10,000,000,000,000 candidates"),
        ("census 10^6 --base 10^6", "candidates"),
        ("census 4 --base 10^6", "memory"),
        ("explain --base 10^6", "memory"),
        ("cycles 1..2000 --format bfile", "candidates"),
        ("numbers --below 10^700", "4096 bits"),
        ("numbers --split 10^6", "4096 bits"),
        ("numbers --below 10^10^10", "limit"),
    ] {
        let refused = capped(&format!("kaprekar {line}"), "", 100, 2).refuses(limit);
        assert!(refused.out.is_empty());
    }
}

#[test]
fn within_the_limits_time_and_memory_stay_small() {
    let folder = tempfile::tempdir().unwrap();
    let nines = folder.path().join("nines");
    std::fs::write(&nines, "9".repeat(100_000) + "\n").unwrap();
    for line in [
        &format!("test '@{}'", nines.display()),
        &format!("steps '@{}' --format json", nines.display()),
        "steps 500001:0:1 --base 10^6",
        "rotations 297 --power 33334",
        "graph 2 --base 1000 --format dot",
        "census 100 --base 3 --summary",
    ] {
        capped(&format!("kaprekar {line} --threads 1"), "", 300, 20).exits(0);
    }
}
