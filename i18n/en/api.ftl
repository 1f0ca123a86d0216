## The commands

help-serve = Serve the library to programs on this computer, over HTTP
help-serve-port = The port to listen on. Any free one by default
help-generate = Write the man pages and the shell completions
help-generate-folder = A share folder, such as ~/.local/share
generate-unwritable = Cannot write into { $path }: { $cause }
api-serving = Serving at { $url }. Press Ctrl+C to stop.
api-cannot-listen = Cannot listen on port { $port }: { $cause }
api-account-file = Cannot keep a token in { $path }: { $cause }

## Refused requests

api-foreign-host = The Host header must be 127.0.0.1 or localhost.
api-no-token = The token is missing or wrong. Send the header Authorization: Bearer TOKEN.
api-not-the-owner = Only the owner's token can make users.
api-no-such-route = There is no such route. /openapi.json lists them all.
api-wrong-method = This route takes another method. The Allow header names it.
api-not-found = Not in this library: { $name }
api-body-too-large = The body is larger than { $limit } MiB.
api-malformed = The request cannot be read. { $cause }
api-no-text = The title and the text are both empty.
api-not-a-web-address = The url must begin with http or https.
api-bad-name = The name must have from 1 to { $limit } characters.
api-name-taken = There is already a user named { $name }.
api-too-many-users = There can be at most { $limit } users.
api-crashed = The request failed because of a fault in newsloupe: { $cause }
