//! The graph of the routine, on the values that a subtraction can give.

use std::collections::BTreeMap;

use super::error::Error;
use super::routine::Routine;

/// How the differences flow into the cycles.
///
/// ```
/// let flow = recrea::kaprekar::Routine::new(10, 4)?.flow()?;
/// assert_eq!((flow.nodes.len(), flow.cycles), (55, vec![vec![0], vec![6174]]));
/// # Ok::<(), recrea::kaprekar::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Flow {
    /// Each value that a subtraction can give.
    pub nodes: BTreeMap<u32, FlowNode>,
    /// The cycles, zero first, each from its least member.
    pub cycles: Vec<Vec<u32>>,
}

/// A value of a [`Flow`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct FlowNode {
    /// What one subtraction gives.
    pub next: u32,
    /// How many subtractions come before it lies on its cycle.
    pub depth: u32,
    /// How many strings give it in one subtraction.
    pub sources: u32,
    /// The nodes among them that are not on a cycle.
    pub upstream: Vec<u32>,
}

impl Routine {
    /// The graph of the differences, within the limit of a [`table`](Self::table).
    pub fn flow(self) -> Result<Flow, Error> {
        let (table, Flow { mut nodes, mut cycles }) = (self.table()?, Flow::default());
        table.next.iter().for_each(|&value| nodes.entry(value).or_default().sources += 1);
        for value in Vec::from_iter(nodes.keys().copied()) {
            let (next, depth) = (table.next[value as usize], table.depths[value as usize]);
            nodes.entry(value).and_modify(|node| (node.next, node.depth) = (next, depth));
            if depth > 0 {
                nodes.entry(next).or_default().upstream.push(value);
            } else if table.ends[value as usize] == value {
                let after =
                    |&member: &u32| Some(table.next[member as usize]).filter(|&it| it != value);
                cycles.push(std::iter::successors(Some(value), after).collect());
            }
        }
        Ok(Flow { nodes, cycles })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_string_is_a_source_and_every_node_hangs_from_a_cycle() {
        let Flow { nodes, cycles } = Routine::new(10, 2).unwrap().flow().unwrap();
        assert_eq!(cycles, [vec![0], vec![9, 81, 63, 27, 45]]);
        assert_eq!(nodes.values().map(|node| node.sources).sum::<u32>(), 100);
        assert_eq!(nodes.values().map(|node| node.upstream.len()).sum::<usize>(), 4);
        assert_eq!((nodes[&63].upstream.as_slice(), nodes[&18].next), (&[18][..], 63));
    }
}
