// Package table runs live tables. It takes a seat's asks, stores each accepted one as a step, and then sends every seat
// its own view.
//
// A Hub has the tables that are in memory. A table's state is a snapshot, which has the game and the room: the room is
// everything else, such as seats and settings. A step changes a copy of the snapshot, and replaces it once stored.
//
// The prefix of a file's name says its topic:
//
//   - hub: making, listing, managing and limiting tables
//   - table, cluster_sync: one table in memory, loading it, and keeping up with other nodes
//   - step, room: making and storing a change
//   - conn, update: a seat's connection, and what it is sent
//   - ask: which function answers each kind of message
//   - move: moves, and those that are batched, held, automatic or timed out
//   - seats: who sits where, their links, and claims on heroes
//   - requests: what one seat asks for and another answers
//   - bot, solo: whom bots play, when they move, and stories with no GM
//   - deadline, wake: whose turn it is and until when, and going on with nobody connected
//   - notices: where seats are told of their move, and what a step writes to the outbox
//   - post: a move a day, with the table's own standing orders and turns that are laid out ahead of time
//   - real_cards: what a table with real cards adds
//   - undo: the history of states, and going back in it
//   - log: chat, whispers, searches, and who may read what
//   - pages: notes, handouts and scenes, and adventures in the binder
//   - packs: the homebrew that a table uses
//   - export, import: a table's file, and its journal
package table
