//! Packs a line's columns on a helper thread, and sends them whenever play has nothing to send.

use std::sync::Arc;

use quinn::Connection;
use scree_blocks::Registry;
use scree_wire::encode_column;
use scree_world::Column;
use tokio::sync::mpsc::Receiver;
use tokio::task::spawn_blocking;

use crate::frames;

/// Play has 0.
const PRIORITY: i32 = -1;
/// Packed at once, to fill packets and to save waking a helper for each.
const BATCH: usize = 4;

/// Returns only when the line or the stream has gone.
pub(super) async fn send(
    connection: &Connection,
    mut columns: Receiver<Box<Column>>,
    registry: &Arc<Registry>,
) -> Option<()> {
    let mut stream = connection.open_uni().await.ok()?;
    stream.set_priority(PRIORITY).ok()?;
    let mut batch = Vec::new();
    while columns.recv_many(&mut batch, BATCH).await > 0 {
        let (batch, registry) = (std::mem::take(&mut batch), Arc::clone(registry));
        let pack = move || {
            let mut bytes = Vec::new();
            for column in batch {
                frames::append(&mut bytes, &encode_column(&column, &registry));
            }
            bytes
        };
        stream.write_all(&spawn_blocking(pack).await.ok()?).await.ok()?;
    }
    None
}
