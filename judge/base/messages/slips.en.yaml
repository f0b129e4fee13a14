slip.boundary: This comparison decides wrongly when its two sides are equal.
