//! The one search that every model runs on. It can be paused after any try.

use curling_core::{Board, Cell, Direction, Square};

use super::marks::Marks;
use super::{AtGoal, Blocks, Edge, Keeps, Marking, Model, OldBest, Rink, Turn, Visited, Walk};
use crate::Slide;

/// One board of a file, with all that a program may still remember when it gets there.
pub(crate) struct Case<'a> {
    pub board: &'a Board,
    pub earlier: &'a [Board],
    /// The least answer so far, not counting -1.
    pub old_best: Option<u16>,
}

impl<'a> Case<'a> {
    pub fn alone(board: &'a Board) -> Self {
        Self {
            board,
            earlier: &[],
            old_best: None,
        }
    }
}

/// A position. The blocks that it lacks are those broken along its chain of parents.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    /// The throw that led here, or `None` at the start.
    slide: Option<Slide>,
    throws: u16,
    /// How many tries have been made from here.
    tried: u8,
    /// Whether all its throws are those of the watched route.
    on_watched: bool,
}

pub(crate) struct Search {
    model: Model,
    rink: Rink,
    /// A stack when depth first. When breadth first, a queue that begins at `front`.
    nodes: Vec<Node>,
    front: usize,
    /// The most throws to try in this round.
    horizon: u16,
    marks: Marks,
    best: u16,
    found: bool,
    /// Whether the goal's cell was broken like a block. The look for a win still finds it.
    goal_broken: bool,
    watched: Vec<Slide>,
    /// The route of the best answer.
    pub route: Vec<Slide>,
    /// The throws of the watched route that the search has made, by its own rules.
    pub followed: Vec<Slide>,
    /// Whether the next throw of the watched route was tried, and its block was gone.
    pub missed_a_block: bool,
    /// The work done so far, in tries.
    pub spent: u64,
}

const NEVER: u16 = u16::MAX;

impl Search {
    pub fn new(model: Model, case: &Case) -> Self {
        let rink = Rink::read(&model, case.board, case.earlier);
        let mut search = Self {
            model,
            nodes: Vec::new(),
            front: 0,
            horizon: match model.walk {
                Walk::Deepening => 1,
                _ => model.limit + u16::from(model.overshoots),
            },
            marks: Marks::new(&model, &rink.grid),
            best: case
                .old_best
                .filter(|_| model.old_best != OldBest::Reset)
                .unwrap_or(NEVER),
            found: false,
            goal_broken: false,
            watched: Vec::new(),
            route: Vec::new(),
            followed: Vec::new(),
            missed_a_block: false,
            // Storing a cell takes a fraction of the time of a try.
            spent: 1 + rink.cost / 8,
            rink,
        };
        search.begin_round();
        search
    }

    /// Makes the search note, in `followed`, how far along this route it gets.
    pub fn watch(&mut self, route: Vec<Slide>) {
        self.watched = route;
    }

    /// Makes up to `budget` tries. Returns what the program prints, once that is known.
    pub fn advance(&mut self, budget: u64) -> Option<i64> {
        for _ in 0..budget {
            let Some(current) = self.current() else {
                if self.model.walk != Walk::Deepening
                    || self.found
                    || self.horizon == self.model.limit
                {
                    return Some(self.answer());
                }
                self.horizon += 1;
                self.begin_round();
                continue;
            };
            self.spent += 1;
            if !self.try_next(current) {
                match self.model.walk {
                    Walk::Breadth => self.front += 1,
                    Walk::Depth | Walk::Deepening => self.nodes.truncate(current),
                }
            }
        }
        None
    }

    fn begin_round(&mut self) {
        self.nodes = vec![Node {
            parent: 0,
            slide: None,
            throws: 0,
            tried: 0,
            on_watched: true,
        }];
        self.marks.clear();
        if self.model.marking == Marking::OnArrival {
            self.marks.add(self.rink.start, None, 0);
        }
    }

    fn current(&self) -> Option<usize> {
        let ends_at_a_win = self.model.keeps == Keeps::First || self.model.walk != Walk::Depth;
        match self.model.walk {
            _ if self.found && ends_at_a_win => None,
            Walk::Breadth => (self.front < self.nodes.len()).then_some(self.front),
            Walk::Depth | Walk::Deepening => self.nodes.len().checked_sub(1),
        }
    }

    fn answer(&self) -> i64 {
        let hidden = self.model.old_best == OldBest::KeptBehindAFlag && !self.found;
        if hidden || self.best > self.model.limit {
            -1
        } else {
            self.best.into()
        }
    }

    /// Tries the next direction from a position. Returns whether there is more to try there.
    fn try_next(&mut self, index: usize) -> bool {
        let (model, node) = (&self.model, self.nodes[index]);
        let square = node.slide.map_or(self.rink.start, |slide| slide.to);
        let looks = match model.at_goal {
            AtGoal::GoesOn | AtGoal::Returns => 0,
            _ => 4,
        };
        if node.tried == looks + 4 || node.tried == 0 && self.is_cut_off(node.throws) {
            return false;
        }
        let direction = model.order[usize::from(node.tried % 4)];
        let last = node.slide.map(|slide| slide.direction);
        match model.marking {
            Marking::BeforeThrowing if node.tried == 0 => self.marks.add(square, last, node.throws),
            Marking::AfterLooking if node.tried == looks => {
                if (node.slide).is_some_and(|slide| self.is_visited(node.parent as usize, slide)) {
                    return false;
                }
                self.marks.add(square, last, node.throws);
            }
            _ => {}
        }
        self.nodes[index].tried += 1;
        if last.is_some_and(|last| !self.may_follow(last, direction)) {
            return true;
        }
        if node.on_watched && usize::from(node.throws) == self.followed.len() {
            let next = self.watched.get(self.followed.len());
            let block = next.and_then(|next| next.broken.filter(|_| next.direction == direction));
            self.missed_a_block |= block.and_then(|at| self.rink.grid.get(at)) == Some(Cell::Ice);
        }
        let is_gone = |cell| {
            let is_broken_goal = self.goal_broken && node.tried >= looks && cell == self.rink.goal;
            is_broken_goal || self.slides(index).any(|slide| slide.broken == Some(cell))
        };
        let Some(slide) = self.rink.throw(&self.model, square, direction, is_gone) else {
            return true;
        };
        match (slide.wins, node.tried < looks, self.model.at_goal) {
            (false, true, _) | (true, false, AtGoal::LooksOnce) => {}
            (false, false, _) => self.follow(index, slide),
            (true, false, AtGoal::LooksOnceThenBumps) => self.follow_short_of_goal(index, slide),
            (true, ..) => {
                self.win(index, slide);
                return self.model.at_goal == AtGoal::GoesOn;
            }
        }
        true
    }

    fn is_cut_off(&self, throws: u16) -> bool {
        let reaches_best = |margin: i8| throws.saturating_add_signed(margin.into()) >= self.best;
        throws >= self.horizon || self.model.cutoff.is_some_and(reaches_best)
    }

    fn may_follow(&self, last: Direction, next: Direction) -> bool {
        let is_vertical = |direction| matches!(direction, Direction::Up | Direction::Down);
        match self.model.turn {
            Turn::Free => true,
            Turn::NotAhead => last != next,
            Turn::NotBack => last == next || is_vertical(last) != is_vertical(next),
            Turn::Sideways => is_vertical(last) != is_vertical(next),
        }
    }

    /// Whether a slide to the edge meets a border block that its route has already broken.
    fn is_through_border(&self, parent: usize, slide: Slide) -> bool {
        let end = |slide: Slide| (slide.to, slide.direction, slide.broken);
        self.model.edge == Edge::Blocks
            && self
                .slides(parent)
                .any(|earlier| end(earlier) == end(slide))
    }

    fn win(&mut self, parent: usize, slide: Slide) {
        let node = self.child(parent, slide);
        self.found = true;
        if node.throws < self.best || self.model.keeps == Keeps::Last {
            self.best = node.throws;
            self.route = [slide].into_iter().chain(self.slides(parent)).collect();
            self.route.reverse();
        }
    }

    fn follow_short_of_goal(&mut self, parent: usize, slide: Slide) {
        let back = |at: u8, from: u8| at - u8::from(at > from) + u8::from(at < from);
        let to = Square {
            x: back(slide.to.x, slide.from.x),
            y: back(slide.to.y, slide.from.y),
        };
        if to != slide.from {
            self.goal_broken = true;
            self.follow(
                parent,
                Slide {
                    to,
                    wins: false,
                    ..slide
                },
            );
        }
    }

    fn follow(&mut self, parent: usize, slide: Slide) {
        let is_refused =
            self.model.marking != Marking::AfterLooking && self.is_visited(parent, slide);
        if is_refused || self.is_through_border(parent, slide) {
            return;
        }
        let node = self.child(parent, slide);
        if let (Blocks::NotRestored, Some(block)) = (self.model.blocks, slide.broken) {
            self.rink.grid.set(block, Cell::Ice);
        }
        if let Marking::OnArrival | Marking::OnArrivalByThrow = self.model.marking {
            self.marks.add(slide.to, Some(slide.direction), node.throws);
        }
        self.nodes.push(node);
    }

    fn child(&mut self, parent: usize, slide: Slide) -> Node {
        let Node {
            throws, on_watched, ..
        } = self.nodes[parent];
        let on_watched = on_watched && slide.goes_like(self.watched.get(usize::from(throws)));
        if on_watched && self.followed.len() == usize::from(throws) {
            self.followed.push(slide);
            self.missed_a_block = false;
        }
        Node {
            parent: parent as u32,
            slide: Some(slide),
            throws: throws + 1,
            tried: 0,
            on_watched,
        }
    }

    /// The throws that led to a position, last first.
    fn slides(&self, index: usize) -> impl Iterator<Item = Slide> {
        let parent = |node: &&Node| Some(&self.nodes[node.parent as usize]);
        std::iter::successors(Some(&self.nodes[index]), parent).map_while(|node| node.slide)
    }

    /// Whether the visited set refuses to let this throw follow the position `parent`.
    fn is_visited(&self, parent: usize, slide: Slide) -> bool {
        if self.model.visited != Visited::OnThisRoute {
            return self.marks.refuse(slide, self.nodes[parent].throws + 1);
        }
        let is_start =
            slide.to == self.rink.start && self.model.marking != Marking::OnArrivalByThrow;
        is_start || self.slides(parent).any(|earlier| earlier.to == slide.to)
    }
}
