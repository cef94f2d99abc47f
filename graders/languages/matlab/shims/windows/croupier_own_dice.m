function Dice = croupier_own_dice()
  % The six images of reference/Dice.mat: black pips on white, in a grey frame.
  places = {5, [3 7], [3 5 7], [1 3 7 9], [1 3 5 7 9], [1 2 3 7 8 9]};  % on a grid of nine, column by column
  [across, down] = meshgrid((1:60) - 30.5);
  Dice = cell(1, 6);
  for face = 1:6
    picture = uint8(255 - 135 * (max(abs(across), abs(down)) > 27));
    for place = places{face} - 1
      picture(hypot(across - 15 * (fix(place / 3) - 1), down - 15 * (mod(place, 3) - 1)) < 5.5) = 0;
    end
    Dice{face} = picture;
  end
end
