# One job for each part of each device. Hosted runners are virtual machines with no energy source, so they take a short list of times.
map({arguments: "aes-128-gcm chacha20-poly1305 sha256 ecdsa-p256 x25519 ml-kem-768 --size 16KiB --effort normal --energy none"} + .) + $own
| map({parts: 1, arguments: "--effort normal"} + . | . + {part: range(1; .parts + 1)})
