//! A call to each recreation. The README shows this program.

use recrea::{Watch, hanoi, kaprekar, magic};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let watch = Watch::default(); // threads, memory, progress, and when to stop

    let minimum = hanoi::Puzzle::classic(64)?.minimum(&watch)?;
    assert_eq!(minimum.count, u64::MAX);

    let census = kaprekar::Routine::new(10, 4)?.census(&watch)?;
    for (cycle, basin) in census.attractors() {
        println!("{basin} strings end on {}", cycle.least());
    }

    assert!(magic::build(6)?.check().is_magic());
    Ok(())
}

#[test]
fn it_runs_and_is_what_the_readme_shows() {
    main().unwrap();
    let readme = std::fs::read_to_string("../../README.md").unwrap();
    let shown = readme.split("```rust\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(include_str!("tour.rs").contains(shown));
}
