"""What counts as a credential, and what is only code."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.system.credentials import holds_credential
from bridge.system.text import one_line, redact, redacted_clip

AWS = "AKIA" + "IOSFODNN7EXAMPLE"
PRIVATE_KEY = "-----BEGIN RSA PRIVATE KEY-----\nMIIEow\nIBAAKC\n-----END RSA PRIVATE KEY-----"
# The secret stands between « and ».
SECRETS = r"""
DB_PASSWORD=«hunter2»
DB_PASSWORD=«swordfish» pytest -q
DB_PASSWORD=«p@ss(w0rd)!x»
PGPASSWORD=«s3cret» psql
MYSQL_PWD=«swordfish»
SMTP_PASS=«swordfish»
export X_TOKEN="«abcdef»"
export GITHUB_TOKEN_2='«abc def»'
SECRET_KEY_BASE=«0f3a9c»
AWS_SECRET_ACCESS_KEY=«wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY»
aws_secret_access_key = «wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY»
STRIPE_KEY=«a8f3k29dk3l20dk3l2»
STRIPE_KEY=«abcdef»
OPENAI_KEY=«correct-horse-battery»
export AWS_KEY="«wJalrXUtnFEMI»"
MAILGUN_KEY=«key-3ax6xnjp»
ACME_KEY=«swordfish»
ACME_KEY=«9f8e7d6c»
stripe_key: «9f8e7d6c5b»
openaiKey = "«9f8e7d6c5b»"
{"auth": "«bWU6aHVudGVyMg==»"}
_auth=«bWU6aHVudGVyMg==»
password: «swordfish»
  POSTGRES_PASSWORD: «correct-horse-battery»  # the database
password: «password123»
password = «hunter22»
password = "«correct horse battery»"
password: str = "«swordfish»"
{"password": "«swordfish»", "user": "me"}
{"apiKey":"«abcdef123456»"}
'client_secret' => '«abcdef»',
os.environ["API_TOKEN"] = "«abcdef»"
token: «9f8e7d6c5b4a39281706»
X-Api-Key: «9f8e7d6c5b4a»
Log in with password: «hunter2», then look.
mysql --password=«swordfish» -u me
tool --token «9f8e7d6c5b4a3928»
//registry.example.com/:_authToken=«9f8e7d6c-5b4a»
Authorization: Bearer «abcdef0123456789»
Authorization: Basic «dXNlcjpwYXNzd29yZA==»
postgres://«me:swordfish»@db/app
redis://«:swordfish»@db
Charge with «sk_live_4eC39HqLyjWDarjt».
""".strip().split("\n")
CODE = r"""
token = next(tokens)
token = tokens[0]
token = "identifier"
token = tokens2
eos_token = "<|endoftext|>"
if token == "abc123def456":
max_tokens=4096
MAX_TOKENS=4096
TOKEN_URL=https://example.com/oauth2/token
password = input("Password: ")
password = new_password
password = password1
self.password = password
connect(user=user, password=password)
connect(password=pw, port=1)
connect(password=args.password)
def login(user: str, password: str) -> None:
password: Optional[str] = None
password: SecretStr
private_key: Ed25519PrivateKey
def connect(password=None):
arn:aws:secretsmanager:*:*:secret:redshift
RETRY_KEY = "fs.s3.consistent.retryCount"
START = "-----BEGIN OPENSSH PRIVATE KEY-----"
password: string;
password: req.body.password,
secret := os.Getenv("SECRET")
let token = Token::new(1);
const apiKey = await vault.read();
SECRET_KEY = os.environ["SECRET_KEY"]
DB_PASSWORD=$DB_PASSWORD
DB_PASSWORD="${PASSWORD}"
API_KEY=<your key>
DB_PASSWORD=
token: ${{ secrets.GITHUB_TOKEN }}
id-token: write
"password": "Enter your password"
api_key = "OPENAI_API_KEY"
key = "name"
sorted(rows, key=len)
PRIMARY_KEY=id
PRIMARY_KEY=customer_id
SORT_KEY=timestamp
CACHE_KEY=deps-v12
AWS_S3_KEY=uploads/logo.png
SESSION_KEY=_auth_user_id
JIRA_KEY=PROJ-123
MONKEY=capuchin
STRIPE_KEY=$STRIPE_KEY
STRIPE_KEY = settings.STRIPE_KEY
{"auth": "authenticated"}
PWD=/home/me/project
first_pass = True
The password: it is never logged.
Bearer authentication is used.
from task-runner-for-everything import hf_hub_download_with_progress
postgres://me:${PASSWORD}@db/app
""".strip().split("\n")


@pytest.mark.parametrize("marked", SECRETS)
def test_a_secret_is_removed_and_nothing_else(marked):
    before, secret, after = marked.replace("»", "«").split("«")
    text, wanted = before + secret + after, f"{before}[redacted]{after}"
    assert (redact(text), holds_credential(text), holds_credential(wanted)) == (wanted, True, False)
    assert redact(json.dumps(f"x\n{text}\ny")) == json.dumps(f"x\n{wanted}\ny")


@pytest.mark.parametrize("line", CODE)
def test_ordinary_code_is_left_alone(line):
    assert (redact(line), holds_credential(line)) == (line, False)


def test_lines_keep_their_numbers():
    assert redact(f"a\n{PRIVATE_KEY}\nb") == "a\n[redacted]\n\n\n\nb"


@pytest.mark.parametrize("text", [f"use {AWS} now", 'password="Zq7Zq7Zq7Zq7Zq7Zq7"', "db://u:Zq7Zq7Zq7Zq7Zq7@h"])
def test_a_secret_that_a_title_cut_short_is_still_found(text):
    assert redact(one_line(text, 18)).rstrip("…").endswith("[redacted]")


@pytest.mark.parametrize("middle", [200, 100_000])
def test_a_clip_leaves_no_half_of_a_secret(middle):
    clipped = redacted_clip(f"{'a' * 35} {AWS} {'b' * middle} {AWS} {'c' * 35}", 100)
    assert ("AKIA" in clipped, "EXAMPLE" in clipped) == (False, False)


@given(st.lists(st.sampled_from([*"=:\"' \n\\…", "password", "X_TOKEN", "key", "sk-", "://", "@", "a1b2c3d4e5f6"])))
def test_any_text_keeps_its_count_of_lines(pieces):
    text = "".join(pieces)
    assert redact(text).count("\n") == text.count("\n")
