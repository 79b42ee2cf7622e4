package wire

// JournalQuery is the body of POST api/tables/TABLE/journal and api/tables/TABLE/lonelog.
type JournalQuery struct {
	Pass
	// Zone is the reader's time zone, such as Asia/Tokyo, in which sessions are dated. Without it, the server's is used.
	Zone string `json:"zone,omitempty"`
}

// SessionDate is the layout of the head of a lasting session entry. It is stored in the server's time zone,
// so readers write it afresh from the entry's time.
const SessionDate = "Monday 2 January 2006"
