package dictionary

import "chengyuwordle/engine/dictionary/table"

// Topic is a model-labelled subject of idioms.
type Topic string

// Topics lists every topic. The compiled tables store indexes in it.
var Topics = []Topic{
	"effort", "learning", "wisdom", "folly", "character", "honesty", "deceit", "courage", "fear", "joy",
	"sorrow", "anger", "worry", "pride", "love", "family", "friendship", "speech", "writing", "arts",
	"appearance", "nature", "time", "change", "success", "failure", "danger", "conflict", "strategy", "power",
	"justice", "wealth", "hardship", "work", "conduct", "thought", "quantity", "health", "travel", "society",
}

var topicFacts = [...]table.Fact{table.FactFirstTopic, table.FactSecondTopic}

// ListTopics returns the entry's topics, at most two, with the main one first.
func (e *Entry) ListTopics() []Topic {
	var topics []Topic
	for _, fact := range topicFacts {
		if number := e.getFact(fact); number > 0 {
			topics = append(topics, Topics[number-1])
		}
	}
	return topics
}

// HasTopic reports whether topic is in ListTopics.
func (e *Entry) HasTopic(topic Topic) bool {
	for _, fact := range topicFacts {
		if number := e.getFact(fact); number > 0 && Topics[number-1] == topic {
			return true
		}
	}
	return false
}
