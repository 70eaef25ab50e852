//! The names that hosts, listeners and `style.scss` rely on.

pub(super) mod class {
    pub(crate) const BOARD: &str = "board-grid";
    pub(crate) const CELL: &str = "grid-cell";
    /// Followed by the tile's value.
    pub(crate) const TILE: &str = " tile-";
    pub(crate) const UPDATED: &str = "tile-updated";
    pub(crate) const SCORE: &str = "js-score";
    pub(crate) const BEST: &str = "js-best-score";
    /// Followed by the tile's rank, which picks its colour.
    pub(crate) const RANK: &str = " rank-";
    /// Moves take turns with these, because only a change of name restarts an animation.
    pub(crate) const BEATS: [&str; 2] = ["tick", "tock"];
}

pub(super) mod attribute {
    pub(crate) const GAME_OVER: &str = "data-game-over";
}

/// Events that the element sends.
pub(super) mod sent {
    pub(crate) const START: &str = "game-start";
    pub(crate) const MOVE: &str = "game-move";
    pub(crate) const WIN: &str = "game-win";
    pub(crate) const OVER: &str = "game-over";
    pub(crate) const CHANGE: &str = "game-change";
    pub(crate) const ERROR: &str = "game-error";
    /// For the element's library alone.
    pub(crate) const DISPLACED: &str = "displaced";
}

/// Events that it listens to.
pub(super) mod heard {
    pub(crate) const KEY: &str = "keydown";
    pub(crate) const PRESS: &str = "pointerdown";
    pub(crate) const RELEASE: &str = "pointerup";
    pub(crate) const CANCEL: &str = "pointercancel";
    pub(crate) const CLICK: &str = "click";
    pub(crate) const ANIMATION_END: &str = "animationend";
    pub(crate) const VISIBILITY: &str = "visibilitychange";
    pub(crate) const STORAGE: &str = "storage";
    pub(crate) const PAGE_SHOW: &str = "pageshow";
}
