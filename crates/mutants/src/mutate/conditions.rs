//! Mutants that drop a condition, or turn it round.

use syn::{BinOp, Expr, UnOp};

use super::{Finder, siblings};

/// Where a condition stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Alone,
    /// It is an operand of `&&`, so to drop it is to make it true.
    And,
    /// It is an operand of `||`, so to drop it is to make it false.
    Or,
}

impl Finder<'_> {
    pub(super) fn condition(&mut self, expr: &Expr, role: Role) {
        match expr {
            Expr::Paren(inner) => self.condition(&inner.expr, role),
            Expr::Unary(not) if matches!(*not.expr, Expr::Paren(_)) => {
                self.condition(&not.expr, Role::Alone)
            }
            Expr::Binary(both) if matches!(both.op, BinOp::And(_) | BinOp::Or(_)) => {
                let inner = if matches!(both.op, BinOp::And(_)) { Role::And } else { Role::Or };
                if role != inner && !binds(expr) {
                    self.replace(expr, (inner == Role::Or).to_string());
                }
                self.condition(&both.left, inner);
                self.condition(&both.right, inner);
            }
            Expr::Let(binding) => {
                self.pattern(&binding.pat, &[]);
                self.value(&binding.expr);
            }
            Expr::Lit(_) | Expr::Block(_) | Expr::Match(_) | Expr::If(_) => self.value(expr),
            _ => self.simple_condition(expr, role),
        }
    }

    fn simple_condition(&mut self, expr: &Expr, role: Role) {
        if role != Role::Or {
            self.replace(expr, "true");
        }
        if role != Role::And {
            self.replace(expr, "false");
        }
        match expr {
            Expr::Unary(not) if matches!(not.op, UnOp::Not(_)) => {
                self.replace(expr, self.text(&not.expr));
                self.value(&not.expr);
            }
            _ => {
                self.replace(expr, format!("!({})", self.text(expr)));
                self.value(expr);
            }
        }
    }
}

/// Whether `expr` looks like a `bool`, wherever it stands.
pub(super) fn is_condition(expr: &Expr) -> bool {
    use BinOp::{And, Eq, Ge, Gt, Le, Lt, Ne, Or};
    match expr {
        Expr::Binary(it) => {
            matches!(it.op, And(_) | Or(_) | Eq(_) | Ne(_) | Lt(_) | Le(_) | Gt(_) | Ge(_))
        }
        Expr::Unary(it) => matches!(it.op, UnOp::Not(_)),
        Expr::Macro(it) => it.mac.path.is_ident("matches"),
        Expr::MethodCall(it) => siblings::asks_a_question(&it.method.to_string()),
        Expr::Call(it) => matches!(&*it.func, Expr::Path(function)
            if function.path.get_ident().is_some_and(|it| siblings::asks_a_question(&it.to_string()))),
        _ => false,
    }
}

/// Whether the condition has a `let` in it, without which the code below would not compile.
pub(super) fn binds(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(both) => binds(&both.left) || binds(&both.right),
        _ => matches!(condition, Expr::Let(_)),
    }
}
