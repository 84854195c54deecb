"""Proximal policy optimization, for games in which the learner holds several seats."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils import clip_grad_norm_

from training import processes
from training.model import Batch, Model
from training.tables import Tables

CLIP = 0.2
# The lambda of the returns. At 1 they use only the game's result, and at 0 only the critic.
LAMBDA = 0.8
VALUE_WEIGHT = 1.0
MAX_GRADIENT = 0.5


class Experience(NamedTuple):
    batch: Batch
    choices: Tensor
    log_odds: Tensor
    advantages: Tensor
    returns: Tensor
    usable: Tensor
    """The rows whose seat has since acted again or seen the game end."""


@torch.no_grad()
def play(model: Model, tables: Tables, steps: int) -> Experience:
    batches, seats, choices, log_odds, values, rewards, endings = [], [], [], [], [], [], []
    for _ in range(steps):
        scores, value = model(tables.batch)
        odds = scores.log_softmax(1)
        # Gumbel noise turns the largest into a sample.
        choice = (odds - torch.rand_like(odds).clamp_(1e-20).log_().neg_().log_()).argmax(1)
        batches.append(tables.batch._replace(choices=tables.batch.choices.short()))
        seats.append(tables.seats)
        choices.append(choice)
        log_odds.append(odds.gather(1, choice[:, None]).squeeze(1))
        values.append(value)
        reward, ended = tables.choose(choice)
        rewards.append(reward)
        endings.append(ended)
    returns = _returns(seats, values, rewards, endings)
    usable = returns.isfinite().nonzero().squeeze(1)
    advantages = returns - torch.cat(values)
    advantages = (advantages - advantages[usable].mean()) / advantages[usable].std()
    batch = Batch(*map(torch.cat, zip(*batches, strict=True)))
    return Experience(batch, torch.cat(choices), torch.cat(log_odds), advantages, returns, usable)


def _returns(
    seats: list[Tensor], values: list[Tensor], rewards: list[Tensor], endings: list[Tensor]
) -> Tensor:
    """Lambda returns, each over one seat's own decisions. NaN where nothing has followed yet."""
    following = torch.full_like(rewards[0], torch.nan)
    found = []
    for seat, value, reward, ended in zip(
        *map(reversed, (seats, values, rewards, endings)), strict=True
    ):
        following = torch.where(ended[:, None], reward, following)
        found.append(own := following.gather(1, seat[:, None]).squeeze(1))
        blended = torch.where(own.isnan(), value, torch.lerp(value, own, LAMBDA))
        following = following.scatter(1, seat[:, None], blended[:, None])
    return torch.cat(found[::-1])


def learn(
    model: Model,
    optimizer: torch.optim.Optimizer,
    experiences: Sequence[Experience],
    updates: int,
    entropy_weight: float,
) -> None:
    """One pass over the experience. Each update takes its share from every size of table."""
    shuffled = [
        each.usable[torch.randperm(len(each.usable))].tensor_split(updates) for each in experiences
    ]
    for parts in zip(*shuffled, strict=True):
        losses = [
            _loss(model, each, rows, entropy_weight)
            for each, rows in zip(experiences, parts, strict=True)
        ]
        optimizer.zero_grad()
        (sum(losses) / sum(map(len, parts))).backward()
        processes.average_gradients(model)
        clip_grad_norm_(model.parameters(), MAX_GRADIENT)
        optimizer.step()
        model.keep_in_bounds()


def _loss(model: Model, past: Experience, rows: Tensor, entropy_weight: float) -> Tensor:
    scores, values = model(past.batch.rows(rows))
    odds = scores.log_softmax(1)
    ratio = (odds.gather(1, past.choices[rows, None]).squeeze(1) - past.log_odds[rows]).exp()
    advantages = past.advantages[rows]
    gain = torch.min(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
    entropy = -(odds.exp() * odds).sum()
    error = (values - past.returns[rows]).square().sum()
    return VALUE_WEIGHT * error - gain.sum() - entropy_weight * entropy
