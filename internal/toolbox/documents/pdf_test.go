package documents

import (
	"bytes"
	"image"
	"image/jpeg"
	"path/filepath"
	"testing"

	"mynah/internal/testkit"
)

func TestAPhotographIsUprightAndNoLargerThanAPage(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 4000, 100)), nil); err != nil {
		t.Fatal(err)
	}
	const turnRight = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	dir := testkit.Dir(t, map[string]string{"a.jpg": photo.String()[:2] + turnRight + photo.String()[2:]})
	if size := loadPicture(filepath.Join(dir, "a.jpg")).Bounds().Size(); size != image.Pt(50, 2000) {
		t.Errorf("it is %v", size)
	}
}
