//! Links between symptoms that have ended. The snapshot shows only the present, so no evaluator can speak:
//! a cause must have lasted when its effect began, and have a way to reach it. Overlap alone is no link.

mod failed_tests;
mod linker;
mod pods;

use rayon::prelude::*;

use self::linker::{Linker, at, places};
use crate::cluster::job::TEST;
use crate::correlate::explanation::{Basis, Explanation, Id, Reach};
use crate::correlate::graph::Graph;

pub fn links(graph: &Graph) -> Vec<Explanation> {
    let places = places(graph);
    let of_effect = |id: Id| {
        let mut linker = Linker { graph, places: &places, id, effect: &graph[id], links: Vec::new() };
        linker.all();
        linker.links
    };
    graph.ids().into_par_iter().filter(|id| !graph.is_routine(*id)).flat_map_iter(of_effect).collect()
}

impl Linker<'_, '_> {
    fn all(&mut self) {
        let (places, effect) = (self.places, self.effect);
        for blamed in &effect.known_causes {
            self.link(at(&places.by_subject, &blamed), Basis::Stated, Reach::Own, "what it reports points at that");
        }
        match effect.subject.kind.as_str() {
            TEST => self.of_test(),
            "Pod" => self.of_pod(),
            "Node" => {
                self.link(at(&places.by_subject, &&effect.subject), Basis::Expected, Reach::Own, "it is the same node")
            }
            "ClusterOperator" => self.through(&effect.subject.name, Reach::Own, "the operator answers for that"),
            _ if effect.subject.is_workload() => self.of_workload(),
            _ => {}
        }
        if !effect.is_kind("Node") && !effect.is_kind(TEST) {
            self.named();
            self.called();
            self.awaited();
        }
    }
}
