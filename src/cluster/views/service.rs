//! A Service.

use crate::cluster::{Detail, Field, Known, Object, Unknown};

#[derive(Clone, Copy)]
pub struct ServiceView<'a>(pub &'a Object);

impl<'a> ServiceView<'a> {
    /// A map of labels.
    pub fn selector(self) -> &'a Field {
        self.0.at("spec.selector")
    }

    pub fn ports(self) -> &'a [Field] {
        self.0.list("spec.ports")
    }

    /// The port on its pods, by number or by name, to which one of its `ports` leads.
    pub fn target(self, port: &'a Field) -> Known<&'a Field> {
        if self.0.detail == Detail::Row {
            return Err(Unknown(format!("the target ports of {}", self.0.subject)));
        }
        Ok(if port.at("targetPort").is_set() { port.at("targetPort") } else { port.at("port") })
    }

    /// Of any entry that has a `protocol`.
    pub fn protocol(port: &Field) -> &str {
        if port.text("protocol").is_empty() { "TCP" } else { port.text("protocol") }
    }

    /// Its name leads straight to its pods, on any port.
    pub fn is_headless(self) -> bool {
        self.0.text("spec.clusterIP") == "None"
    }

    pub fn is_external_name(self) -> bool {
        self.0.text("spec.type") == "ExternalName"
    }

    pub fn traffic_policy(self) -> &'a Field {
        self.0.at("spec.internalTrafficPolicy")
    }
}
