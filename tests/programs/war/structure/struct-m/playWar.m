function playWar()
%PLAYWAR The card game War, with a won pile for each side. By Sample Student.
    rng("shuffle")
    [~, order] = sort(rand(1, 52));
    side(1) = struct("name", "Knights", "hand", order(1:26), "won", []);
    side(2) = struct("name", "Dragons", "hand", order(27:52), "won", []);
    count = @(s) numel(s.hand) + numel(s.won);
    fprintf("Tonight's match: the Knights take on the Dragons!\n");

    while count(side(1)) > 0 && count(side(2)) > 0
        reply = input("Ready? Type 1 for the next round, or anything else to leave: ", "s");
        if ~strcmp(strtrim(reply), "1")
            fprintf("Match abandoned.\n");
            break
        end
        pot = [];
        taker = 0;
        while taker == 0
            up = [0 0];
            for p = 1:2
                [side(p), up(p)] = drawCard(side(p));
                fprintf("  The %s reveal... %s\n", side(p).name, cardName(up(p)));
            end
            pot = [pot, up]; %#ok<AGROW>
            value = mod(up - 1, 13) + 2;
            left = arrayfun(count, side);
            if value(1) ~= value(2)
                [~, taker] = max(value);
            elseif all(left == 0)
                break
            elseif any(left == 0)
                [~, taker] = max(left);
                fprintf("  A tie, but the %s have nothing left to play.\n", side(3 - taker).name);
            else
                fprintf("  Dead level. To war!\n");
                for p = 1:2
                    for k = 1:min(3, left(p) - 1)
                        [side(p), pot(end + 1)] = drawCard(side(p)); %#ok<AGROW>
                    end
                end
            end
        end
        if taker == 0
            fprintf("Both sides ran dry. It is a draw.\n");
            break
        end
        side(taker).won = [side(taker).won, pot];
        fprintf("  Round to the %s. That leaves %d cards for the Knights and %d for the Dragons.\n", ...
            side(taker).name, count(side(1)), count(side(2)));
        if count(side(3 - taker)) == 0
            fprintf("The %s are the champions!\n", side(taker).name);
        end
    end
    fprintf([repmat('*', 1, 20) '\n' repmat([repmat('*', 1, 20) '\n'], 1, 9)]);
end
