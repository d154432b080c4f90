package foundry

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/player"
)

const (
	maxFormula = 500
	maxFigure  = 1e6
)

// sum is what a formula comes to: a number, and terms that are rolled or have a type of damage.
type sum struct {
	number float64
	terms  []player.Term
}

var (
	reference = regexp.MustCompile(`@[\w-]+(?:\.[\w-]+)*`)
	// Rerolls and minimums, as in 2d6r<3, change little and are passed over.
	diceTerm = regexp.MustCompile(`(?i)(\d*|\([^()]*\))d(\d+)(?:(?:min|r[<=]*)\d+)?\b`)
	flavor   = regexp.MustCompile(`\[ *(\pL*)[^\[\]]*\]`)
)

// evaluate works out a formula such as "1d8[cold] + max(@mod, 1)". With its
// dice written as calls, that is an expression of Go's, whose parser reads it.
func (a *Actor) evaluate(formula string) sum {
	if formula == "" {
		return sum{}
	}
	if len(formula) <= maxFormula {
		text := reference.ReplaceAllStringFunc(formula, a.resolve)
		text = flavor.ReplaceAllString(diceTerm.ReplaceAllString(text, "d(0+$1, $2)"), "[$1]")
		if tree, err := parser.ParseExpr(strings.ReplaceAll(text, "(0+,", "(1,")); err == nil {
			if s, ok := valueOf(tree); ok {
				return s
			}
		}
	}
	a.unread = append(a.unread, importer.Quote(formula))
	return sum{}
}

func valueOf(tree ast.Expr) (s sum, ok bool) {
	switch e := tree.(type) {
	case *ast.BasicLit:
		number, err := strconv.ParseFloat(e.Value, 64)
		s, ok = sum{number: number}, err == nil
	case *ast.ParenExpr:
		s, ok = valueOf(e.X)
	case *ast.UnaryExpr:
		s, ok = operate(&ast.BasicLit{Value: "0"}, e.Op, e.X)
	case *ast.BinaryExpr:
		s, ok = operate(e.X, e.Op, e.Y)
	case *ast.CallExpr:
		s, ok = call(nameOf(e.Fun), e.Args)
	case *ast.IndexExpr:
		s, ok = valueOf(e.X)
		s = sum{terms: s.damage(nameOf(e.Index))}
	}
	return s, ok && math.Abs(s.number) <= maxFigure
}

func nameOf(e ast.Expr) string {
	if name, ok := e.(*ast.Ident); ok {
		return strings.ToLower(name.Name)
	}
	return ""
}

func operate(left ast.Expr, op token.Token, right ast.Expr) (sum, bool) {
	x, okX := valueOf(left)
	y, okY := valueOf(right)
	switch plain := x.terms == nil && y.terms == nil; {
	case !okX || !okY:
	case op == token.ADD:
		return sum{x.number + y.number, append(x.terms, y.terms...)}, true
	case op == token.SUB && y.terms == nil:
		return sum{x.number - y.number, x.terms}, true
	case op == token.MUL && plain:
		return sum{number: x.number * y.number}, true
	case op == token.QUO && plain:
		return sum{number: x.number / y.number}, true
	}
	return sum{}, false
}

var roundings = map[string]func(float64) float64{"floor": math.Floor, "ceil": math.Ceil, "round": math.Round, "abs": math.Abs}

func call(function string, arguments []ast.Expr) (sum, bool) {
	var numbers []float64
	for _, argument := range arguments {
		s, ok := valueOf(argument)
		if !ok || s.terms != nil {
			return sum{}, false
		}
		numbers = append(numbers, s.number)
	}
	switch round := roundings[function]; {
	case len(numbers) == 1 && round != nil:
		return sum{number: round(numbers[0])}, true
	case len(numbers) > 0 && function == "max":
		return sum{number: slices.Max(numbers)}, true
	case len(numbers) > 0 && function == "min":
		return sum{number: slices.Min(numbers)}, true
	case len(numbers) == 2 && function == "d":
		return sum{terms: []player.Term{{Count: int(numbers[0]), Faces: int(numbers[1])}}}, true
	default:
		return sum{}, false
	}
}

// damage gives a type to whatever in the sum has none.
func (s sum) damage(kind string) []player.Term {
	terms := append(slices.Clone(s.terms), player.Term{Bonus: int(math.Floor(s.number))})
	for i := range terms {
		terms[i].Type = cmp.Or(terms[i].Type, kind)
	}
	return terms
}
