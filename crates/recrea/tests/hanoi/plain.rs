//! The plain twin of every formula and search.

use std::collections::{HashMap, VecDeque};

use recrea::hanoi::{Board, Position};

/// The distance from `start` to every position.
pub fn distances(board: Board, start: &Position) -> HashMap<Position, u64> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(position) = queue.pop_front() {
        let farther = distances[&position] + 1;
        for (_, next) in board.neighbours(&position) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                farther
            });
        }
    }
    distances
}

/// The number of shortest paths from `start` to every position.
pub fn path_counts(board: Board, start: &Position) -> HashMap<Position, u64> {
    let distances = distances(board, start);
    let mut nearest_first = Vec::from_iter(&distances);
    nearest_first.sort_by_key(|(_, distance)| **distance);
    let mut counts = HashMap::from([(start.clone(), 1)]);
    for (position, distance) in nearest_first {
        for (_, next) in board.neighbours(position) {
            if distances[&next] > *distance {
                *counts.entry(next).or_default() += counts[position];
            }
        }
    }
    counts
}

/// The number of positions at each distance.
pub fn levels(board: Board, start: &Position) -> Vec<u64> {
    let mut levels = Vec::new();
    for distance in distances(board, start).into_values() {
        levels.resize(levels.len().max(distance as usize + 1), 0);
        levels[distance as usize] += 1;
    }
    levels
}

/// Every position, in a fixed order.
pub fn positions(board: Board, discs: u32) -> Vec<Position> {
    let mut positions: Vec<_> =
        distances(board, &Position::tower(discs, 0).unwrap()).into_keys().collect();
    positions.sort();
    positions
}
