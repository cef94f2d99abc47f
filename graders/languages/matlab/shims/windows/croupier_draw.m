function varargout = croupier_draw(name, varargin)
  % A picture of dice becomes a line of the screen, and so does its title. Of any other, the grader is only told.
  persistent shows_dice = false
  if any(strcmp(name, {'title', 'subtitle', 'sgtitle'})) && shows_dice && nargin > 1 && is_text(varargin{1})
    croupier_show(sprintf('%s\n', cellstr(varargin{1}){:}));
  else
    faces = [];
    if any(strcmp(name, {'imshow', 'image', 'imagesc', 'montage'})) && nargin > 1
      faces = croupier_dice_in(varargin{1});
    end
    shows_dice = ~isempty(faces);
    if shows_dice
      printf('Picture:%s\n', sprintf(' %s', {'⚀', '⚁', '⚂', '⚃', '⚄', '⚅'}{faces}));
    else
      croupier_ask('picture', 0);
    end
  end
  varargout(1:nargout) = {croupier_handle()};
end

function answer = is_text(value)
  answer = ischar(value) || iscellstr(value) || isstring(value);
end
