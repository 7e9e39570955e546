//! Properties in words.

use recrea::magic::Property;

use crate::{Choice, Message};

/// As a label: "semi-magic", « de Franklin ».
pub(crate) fn name(property: Property) -> Message {
    msg!("magic-property-name", property = Choice(property.name()))
}

/// After "it is": "semi-magic", "a Franklin square".
pub(crate) fn quality(property: Property) -> Message {
    msg!("magic-property-quality", property = Choice(property.name()), name = name(property))
}

pub(crate) fn meaning(property: Property, order: usize) -> Message {
    msg!("magic-property-meaning", property = Choice(property.name()), cells = order * order)
}
