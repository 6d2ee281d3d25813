package store

import (
	"sync"
	"time"
)

const (
	minRetryDelay = 250 * time.Millisecond
	maxRetryDelay = 15 * time.Second
)

// worker is the background goroutine. Its channels are nil while it is not running.
type worker struct {
	mutex                              sync.Mutex
	wakeSignal, stopSignal, exitSignal chan struct{}
}

// wakeWorker starts the worker if necessary, and never blocks.
func (s *Store) wakeWorker() {
	w := &s.worker
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.wakeSignal == nil {
		w.wakeSignal, w.stopSignal, w.exitSignal = make(chan struct{}, 1), make(chan struct{}), make(chan struct{})
		go s.runWorker(w.wakeSignal, w.stopSignal, w.exitSignal)
	}
	select {
	case w.wakeSignal <- struct{}{}:
	default:
	}
}

// stopWorker waits for the worker to exit.
func (s *Store) stopWorker() {
	w := &s.worker
	w.mutex.Lock()
	stopSignal, exitSignal := w.stopSignal, w.exitSignal
	w.stopSignal = nil
	w.mutex.Unlock()
	if stopSignal == nil {
		return
	}
	close(stopSignal)
	<-exitSignal
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.wakeSignal, w.exitSignal = nil, nil
}

// runWorker flushes after each change, retries with exponential backoff, and maintains the index.
func (s *Store) runWorker(wakeSignal, stopSignal <-chan struct{}, exitSignal chan<- struct{}) {
	defer close(exitSignal)
	var retrySignal <-chan time.Time
	retryDelay := minRetryDelay
	for {
		select {
		case <-stopSignal:
			return
		case <-wakeSignal:
		case <-retrySignal:
		}
		if s.Flush() != nil {
			retrySignal, retryDelay = time.After(retryDelay), min(2*retryDelay, maxRetryDelay)
			continue
		}
		retrySignal, retryDelay = nil, minRetryDelay
		s.setCacheError(s.maintainIndex())
	}
}
