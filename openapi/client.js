// `trifecta-api/client` is types alone. This lets an import of it resolve at run time.
module.exports = {};
