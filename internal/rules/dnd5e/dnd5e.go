// Package dnd5e is grappling in the fifth edition, by its 2014 and 2024 rules.
package dnd5e
