// What docs/beam.md says of Go. ../go_names.py adds a file that holds the names of its tables.
package main

import (
	"context"
	"log"
	"time"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/core/graph/window"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/core/graph/window/trigger"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/runners/direct"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/testing/passert"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/transforms/stats"
)

// Beam finds these methods by name at run time, so each one leaves a mark on the result.
type doubleFn struct{}

func (*doubleFn) ProcessElement(n int, emit func(int)) { emit(2 * n) }

type meanFn struct{}

type totals struct{ Count, Sum int }

func (*meanFn) CreateAccumulator() *totals { return &totals{} }

func (*meanFn) AddInput(t *totals, n int) *totals { return &totals{t.Count + 1, t.Sum + n} }

func (*meanFn) MergeAccumulators(a, b *totals) *totals {
	return &totals{a.Count + b.Count, a.Sum + b.Sum}
}

func (*meanFn) ExtractOutput(t *totals) float64 { return float64(t.Sum) / float64(t.Count) }

// A name without a package in the tables must be a method of one of these.
type methods struct {
	*doubleFn
	*meanFn
	*trigger.AfterEndOfWindowTrigger
}

func main() {
	beam.Init()
	p, s := beam.NewPipelineWithRoot()

	numbers := beam.CreateList(s, []int{1, 2})
	passert.Equals(s, beam.Combine(s, &meanFn{}, beam.ParDo(s, &doubleFn{}, numbers)), 3.0)

	// A global combine of nothing gives nothing.
	passert.Empty(s, stats.Sum(s, beam.CreateList(s, []int{})))

	// A trigger needs neither a mode nor an allowed lateness.
	minutes := window.NewFixedWindows(time.Minute)
	beam.WindowInto(s, minutes, numbers, beam.Trigger(trigger.AfterEndOfWindow()))

	if _, err := direct.Execute(context.Background(), p); err != nil {
		log.Fatal(err)
	}
}
