package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheGeneratedEncoderIsUpToDate(t *testing.T) {
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../internal/wire/updatejson/encode.gen.go")
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("encode.gen.go is out of date (%v): run `make types`", err)
	}
}
