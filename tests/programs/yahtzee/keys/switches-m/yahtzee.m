% Two players. Every die is asked about with 1 or 0 for the first reroll, and a vector answers the second.
% The scores are shown as a matrix after each round.
rng('shuffle');
card = zeros(2, 17);
taken = false(2, 17);
for r = 1:13
  for p = 1:2
    fprintf('Player %d\n', p);
    d = ceil(6 * rand(1, 5))
    m = false(1, 5);
    for k = 1:5
      m(k) = input(sprintf('Reroll die %d? (1/0) ', k)) == 1;
    end
    if any(m)
      d(m) = ceil(6 * rand(1, sum(m)))
      again = input('Type a 1 or 0 for each die you rerolled, like [1 0]: ');
      where = find(m);
      where = where(again == 1);
      d(where) = ceil(6 * rand(1, numel(where)))
    end
    n = sum(d' == 1:6);
    s = [n .* (1:6), 0, 0, 0, sum(d) * (max(n) >= 3), sum(d) * (max(n) >= 4), 25 * (any(n == 3) && any(n == 2)), ...
         30 * any(conv(double(n > 0), ones(1, 4)) == 4), 40 * (max(n) == 1), 50 * (max(n) == 5), sum(d), 100];
    while true
      c = input('Category: ');
      if c == 19
        break
      elseif any(c == [1:6 10:16]) && ~taken(p, c) || c == 17 && card(p, 15) > 0 && max(n) == 5
        card(p, c) = card(p, c) + s(c);
        taken(p, c) = true;
        break
      end
      disp('Not allowed')
    end
  end
  totals = sum(card, 2)'
end
[~, w] = max(totals);
fprintf('The winner is player %d\n', w);
disp(repmat('*', 10, 20))
