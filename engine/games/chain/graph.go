package chain

import (
	"slices"
	"sync"

	"chengyuwordle/engine/dictionary"
	"chengyuwordle/engine/games/pool"
)

// graph has a node for each character, and an edge for each idiom from its first character to its last.
type graph struct {
	idioms []pool.Idiom
	// incoming and outgoing list ascending indexes in idioms.
	incoming, outgoing map[rune][]int32
}

func getLastChar(idiom pool.Idiom) rune { return idiom[len(idiom)-1] }

func newGraph(idioms []pool.Idiom) *graph {
	g := &graph{idioms, map[rune][]int32{}, map[rune][]int32{}}
	for index, idiom := range idioms {
		g.outgoing[idiom[0]] = append(g.outgoing[idiom[0]], int32(index))
		g.incoming[getLastChar(idiom)] = append(g.incoming[getLastChar(idiom)], int32(index))
	}
	return g
}

func newEntryGraph(entries []dictionary.Entry) *graph {
	idioms := make([]pool.Idiom, len(entries))
	for i := range entries {
		idioms[i] = entries[i].Chars
	}
	return newGraph(idioms)
}

var (
	loadPoolGraph   = sync.OnceValue(func() *graph { return newGraph(pool.ListIdioms()) })
	loadAnswerGraph = sync.OnceValue(func() *graph { return newEntryGraph(dictionary.ListAnswers()) })
	loadGuessGraph  = sync.OnceValue(func() *graph { return newEntryGraph(dictionary.ListEntries()) })
)

// limitTo returns the graph of the first count idioms.
func (g *graph) limitTo(count int) *graph { return &graph{g.idioms[:count], g.incoming, g.outgoing} }

// listEdges returns the idioms at indexes that are in the graph and not in excluded, best known first.
func (g *graph) listEdges(indexes []int32, excluded []pool.Idiom) (idioms []pool.Idiom) {
	for _, index := range indexes {
		if int(index) < len(g.idioms) && !slices.Contains(excluded, g.idioms[index]) {
			idioms = append(idioms, g.idioms[index])
		}
	}
	return idioms
}

// measureDistances returns the least number of idioms that lead to target from each character that can reach it.
func (g *graph) measureDistances(target rune, excluded []pool.Idiom) map[rune]int {
	distances := map[rune]int{target: 0}
	for queue := []rune{target}; len(queue) > 0; queue = queue[1:] {
		for _, index := range g.incoming[queue[0]] {
			if int(index) >= len(g.idioms) {
				break
			}
			idiom := g.idioms[index]
			if _, isReached := distances[idiom[0]]; !isReached && !slices.Contains(excluded, idiom) {
				distances[idiom[0]], queue = distances[queue[0]]+1, append(queue, idiom[0])
			}
		}
	}
	return distances
}

// findRoute returns a shortest chain from source to target, taking the best-known idiom at each step.
func (g *graph) findRoute(source, target rune, excluded []pool.Idiom) (route []pool.Idiom, ok bool) {
	distances := g.measureDistances(target, excluded)
	if _, ok = distances[source]; !ok {
		return nil, false
	}
	for source != target {
		edges := g.listEdges(g.outgoing[source], excluded)
		next := edges[slices.IndexFunc(edges, func(idiom pool.Idiom) bool {
			distance, isReached := distances[getLastChar(idiom)]
			return isReached && distance < distances[source]
		})]
		route, source = append(route, next), getLastChar(next)
	}
	return route, true
}

// findAnswerRoute returns a shortest chain of answers, from the best-known part of the pool that has one.
func findAnswerRoute(source, target rune, excluded []pool.Idiom) ([]pool.Idiom, bool) {
	shortest, ok := loadAnswerGraph().findRoute(source, target, excluded)
	for _, count := range []int{pool.LearnerCount, pool.EverydayCount, pool.WellKnownCount} {
		if route, exists := loadPoolGraph().limitTo(count).findRoute(source, target, excluded); exists && (!ok || len(route) <= len(shortest)) {
			return route, true
		}
	}
	return shortest, ok
}

// listMatureIdioms returns the idioms that no hint, choice or solution may contain.
var listMatureIdioms = sync.OnceValue(func() (idioms []pool.Idiom) {
	for _, entry := range dictionary.ListMatureEntries() {
		idioms = append(idioms, entry.Chars)
	}
	return idioms
})
