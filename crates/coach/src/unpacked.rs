//! The network as plain bytes. They are ten times the size of the weights' file and far quicker to
//! read, so a browser keeps them. They pass a piece at a time, to spare a second copy in memory.

use super::network::{EXTENSION_WEIGHTS, Network, PREFIXES, Prefix};

pub const LENGTH: usize = 4 * PREFIXES + 2 * EXTENSION_WEIGHTS;
/// It divides the length of both tables.
const PIECE: usize = 1 << 16;

pub fn write(network: &Network, mut give: impl FnMut(&[u8])) {
    let mut piece = vec![0; PIECE];
    for prefixes in network.prefixes.chunks(PIECE / 4) {
        for (bytes, prefix) in piece.as_chunks_mut::<4>().0.iter_mut().zip(prefixes) {
            bytes[..2].copy_from_slice(&prefix.weight.to_le_bytes());
            bytes[2..].copy_from_slice(&prefix.extension.to_le_bytes());
        }
        give(&piece);
    }
    for weights in network.extensions.chunks(PIECE / 2) {
        for (bytes, weight) in piece.as_chunks_mut().0.iter_mut().zip(weights) {
            *bytes = weight.to_le_bytes();
        }
        give(&piece);
    }
}

/// `fill` is asked for [`LENGTH`] bytes in all.
pub fn read(mut fill: impl FnMut(&mut [u8])) -> Network {
    let (mut network, mut piece) = (Network::default(), vec![0; PIECE]);
    for prefixes in network.prefixes.chunks_mut(PIECE / 4) {
        fill(&mut piece);
        for (prefix, &[a, b, c, d]) in prefixes.iter_mut().zip(piece.as_chunks().0) {
            let (weight, extension) = (i16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
            *prefix = Prefix { weight, extension };
        }
    }
    for weights in network.extensions.chunks_mut(PIECE / 2) {
        fill(&mut piece);
        for (weight, &bytes) in weights.iter_mut().zip(piece.as_chunks().0) {
            *weight = i16::from_le_bytes(bytes);
        }
    }
    network
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Read;

    #[test]
    fn the_network_comes_back_whole() {
        let network = crate::weights::read(include_bytes!("../weights.bin")).unwrap();
        let mut bytes = Vec::new();
        write(&network, |piece| bytes.extend_from_slice(piece));
        assert_eq!(bytes.len(), LENGTH);
        let mut rest = bytes.as_slice();
        assert!(read(|piece| rest.read_exact(piece).unwrap()) == network);
    }
}
